"""What a visitor can set before a run of SCIM."""

from soup.runs.engine.inputs import Input

USER_NAME = Input("user_name", "New user's userName", "user1042@example.com")
