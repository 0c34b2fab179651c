"""An issuer as a value. The provider reads its identity from this, and never from a setting."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar
from urllib.parse import urlsplit

from authlib.oauth2.rfc6749.responses import OAuth2Response
from django.urls import reverse

from soup.keys.keyring import Keys
from soup.sandbox.rows import DAY, HOUR, MINUTE
from soup.sandbox.users import UserDirectory

# The name of the site's own issuer.
SITE = "idp"


@dataclass(frozen=True)
class DemoClient:
    client_id: str
    name: str
    purpose: str
    secret: str | None
    grant_types: tuple[str, ...]
    response_types: tuple[str, ...] = ()
    # The API that this client stands for: it may introspect and exchange the tokens sent there.
    serves: str | None = None
    # The path of its only redirect URI, if it is one of the site's own apps.
    callback: str = ""


@dataclass(frozen=True, kw_only=True)
class Lifetimes:
    """In seconds."""

    access_token: int = HOUR
    id_token: int = HOUR
    refresh_token: int = DAY
    authorization_code: int = 5 * MINUTE
    device_code: int = 10 * MINUTE
    pushed_request: int = 90
    consent_form: int = 15 * MINUTE
    # How long after its answer a form can be sent again, as a double click does.
    second_click: int = 10
    session: int = 8 * HOUR
    registration: int = 7 * DAY

    @property
    def revocation(self) -> int:
        """Longer than anything that a grant can still issue."""
        return self.refresh_token + self.access_token + HOUR


@dataclass(frozen=True, kw_only=True)
class Issuer:
    # Whether it takes any scope, audience and address. Only `soup provider` has such a subclass.
    is_open: ClassVar[bool] = False
    # What it says of a client that it does not have.
    of_strangers: ClassVar[str] = "is unknown, or its registration has expired"

    # What marks its rows. It is not the URL, since they outlive a change of address.
    name: str
    url: str
    users: UserDirectory
    # Those that need no registration.
    clients: Mapping[str, DemoClient]
    keys: Keys
    lifetimes: Lifetimes = Lifetimes()
    # Whether it is serving a run, whose rows must not push out a person's.
    serves_run: bool = False

    @property
    def path(self) -> str:
        return urlsplit(self.url).path

    @property
    def origin(self) -> str:
        return self.url.removesuffix(self.path)

    @property
    def resources(self) -> dict[str, str]:
        """Every audience that a token can have, by the short name that token exchange takes."""
        return {
            "api": f"{self.url}/api",
            "billing": f"{self.url}/billing",
            "mcp": f"{self.origin}/mcp",
            "mcp_sandbox": f"{self.origin}/mcp/sandbox",
            "mcp_demo": f"{self.origin}/demo/mcp",
        }

    @property
    def mfa(self) -> str:
        """The `acr` of a sign-in with a second factor. An ordinary one has none."""
        return f"{self.url}/acr/mfa"

    def may_call(self, url: str) -> bool:
        """It sends requests only to the site's demo apps."""
        path = r"/demo(/\.well-known|/\w[\w.-]*)+"
        return bool(re.fullmatch(re.escape(self.origin) + path, url, re.ASCII))

    def endpoint(self, name: str) -> str:
        """The URL of a view that is under the issuer's own, by its name in urls.py."""
        return f"{self.url}/{view_path(name)}"

    def client(self, client_id: str, found: Any) -> Any:
        """The last word on which Client has this id, given the one that was found or None."""
        return found

    def outgoing(self, response: OAuth2Response) -> OAuth2Response:
        """The last word on each authorization response and token response."""
        return response


@cache
def view_path(name: str) -> str:
    return reverse(f"idp:{name}").removeprefix(reverse("idp:index"))
