"""OpenID Connect, which has OAuth's endpoints and errors."""

from soup.runs.runners import oauth2

RULES = oauth2.RULES
