"""An account from joining to leaving: created, replaced, deactivated and deleted."""

from dataclasses import replace

from soup.runs.engine import responses
from soup.runs.engine.inputs import Input
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.scim.actors import bodies, provider
from soup.runs.runners.scim.actors.client import ScimClient, foreign_id, new_client
from soup.sandbox.users import DEMO_USERS
from soup.services.scim.models import Document
from soup.services.scim.user_names import folded

USER_NAME = Input("user_name", "New user's userName", "user1042@example.com")

GUESSED_TOKEN = Variant(
    "guessed_token",
    "the token is a guess",
    "Someone who has found the endpoint tries to create an account with a made-up token.",
    leaves_at="create_request",
    stopped_at="authorize_client",
    refused_by="token.unknown",
    lesson="This one token can create, change and delete every account. It has to be long and "
    "random, and it must expire.",
)
DUPLICATE = Variant(
    "duplicate_user_name",
    "the userName is taken",
    "The client sends an existing user's userName, in capitals.",
    leaves_at="create_request",
    stopped_at="create_user",
    refused_by="user_name.taken",
    lesson="Case does not make a userName different. If it did, sign-in could take the two "
    "accounts for one. On a 409, look the user up instead of retrying, and link the account only "
    "if it is the same person's.",
)
OTHER_TENANT = Variant(
    "other_tenants_id",
    "the id is another tenant's",
    "The client uses its own token to deactivate a user in another tenant's directory.",
    leaves_at="deactivate_request",
    stopped_at="suspend_account",
    refused_by="resource.unknown",
    lesson="The token is good and the user exists. The provider looks only in the token's own "
    "directory, so its 404 does not even confirm that the id is real.",
)


@runner([USER_NAME], [GUESSED_TOKEN, DUPLICATE, OTHER_TENANT])
def play(run: Run) -> None:
    client, user_name = new_client(run, "create_request"), run.inputs["user_name"]
    if run.tries(GUESSED_TOKEN):
        client = replace(client, token="a-guess")
    if run.tries(DUPLICATE):
        user_name = DEMO_USERS["demo-user-1"].email.upper()
    user = bodies.user(
        user_name,
        externalId="hr-1042",
        name={"givenName": "Demo", "familyName": "User"},
        emails=[{"value": "user1042@example.com", "type": "work", "primary": True}],
        active=True,
    )
    created = _create(client, user)
    path, unchanged = f"/Users/{created['id']}", {"If-Match": created["meta"]["version"]}

    update = client.request("PUT", path, user | {"title": "Team lead"}, headers=unchanged)
    client.write(("update_request", "apply_update", "update_response"), update)

    if run.tries(OTHER_TENANT):
        path = f"/Users/{foreign_id(run, 'deactivate_request')}"
    deactivation = client.request("PATCH", path, bodies.DEACTIVATION)
    client.write(("deactivate_request", "suspend_account", "deactivate_response"), deactivation)

    deletion = client.request("DELETE", path)
    client.write(("delete_request", "delete_user", "delete_response"), deletion)
    with run.aside("delete_response", "Afterwards, the user cannot be read"):
        run.send(("", ""), client.request("GET", path), expect="HTTP 404")


def _create(client: ScimClient, user: Document) -> Document:
    run, before = client.run, provider.stored(client.token)
    request = client.request("POST", "/Users", user)
    with run.serving(("create_request", "create_response"), request) as response:
        if response.is_success:
            taken = [each["userName"] for each in before.values() if "userName" in each]
            run.note("authorize_client", "The token opens one tenant's directory.", users=taken)
            text = "No other user has this userName, once case and width are set aside."
            run.note("create_user", text, compared=folded(user["userName"]))
            provider.note_changes(run, "create_user", before, provider.stored(client.token))
    return responses.members(response)
