"""What a visitor can set before a run."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from soup.idp import scopes
from soup.idp import site_issuer as demo
from soup.runs import registry as directory

MAX_LENGTH = 100


class BadInput(ValueError):
    """Its message says what to change."""


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    # Free text has a default. Of choices, the first is the default.
    default: str = ""
    choices: Callable[[], Collection[str]] = tuple
    tidy: Callable[[str], str] = str
    help: str = ""

    def clean(self, typed: str) -> str:
        if len(typed) > MAX_LENGTH:
            raise BadInput(f"The input {self.name} is over {MAX_LENGTH} characters.")
        text = " ".join(typed.split())
        if not text.isprintable():
            raise BadInput(f"The input {self.name} holds an invisible or control character.")
        choices = {choice.casefold(): choice for choice in self.choices()}
        if not choices:
            return self.tidy(text) or self.default
        chosen = choices.get(self.tidy(text).casefold() or next(iter(choices)))
        if chosen is None:
            raise BadInput(f"The input {self.name} must be one of: {', '.join(self.choices())}.")
        return chosen


def _user_id(text: str) -> str:
    return next((user.sub for user in demo.USERS.values() if user.email == text.lower()), text)


def _scope(text: str) -> str:
    """Whether a scope exists is for the provider to say."""
    return " ".join(dict.fromkeys(re.findall(r"[^\s,+\"']+", text.replace("%20", " "))))


def _openid_scope(text: str) -> str:
    return _scope(text) and _scope(f"openid {text}")


USER = Input("user", "User", choices=demo.USERS.keys, tidy=_user_id)
SCOPE = Input(
    "scope", "Scope", scopes.DEFAULT_SCOPE, tidy=_scope, help=f"Scopes: {', '.join(scopes.SCOPES)}."
)
SERVICE_SCOPE = replace(SCOPE, help=f"Scopes: {', '.join(scopes.API_SCOPES)}.")
OPENID_SCOPE = replace(SCOPE, default="openid profile email", tidy=_openid_scope)
# An RSA key would take longer to make than the whole run.
ALGORITHM = Input("alg", "Client's key", choices=lambda: ("ES256", "Ed25519"))
CLIENT_NAME = Input("client_name", "Client name", "Demo registered app")
QUERY = Input("query", "Search the catalog for", "stolen refresh token")
REVISION = Input("revision", "Revision", choices=directory.handshake_revisions)
