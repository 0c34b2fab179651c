"""What a test can set at an issuer, by HTTP or in the config file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from msgspec import Meta

from soup.idp.clients import redirect_uris
from soup.provider import clients, users
from soup.provider.clients import LenientClient
from soup.provider.faults import FAULTS
from soup.provider.mistakes import convert, mistake, require_choice, require_keys
from soup.provider.users import OpenDirectory
from soup.sandbox.rows import DAY

MAX_BYTES = 2**20
MAX_LIFETIME = 365 * DAY


@dataclass(frozen=True)
class Controls:
    """Each field has the name of its key."""

    users: OpenDirectory = field(default_factory=OpenDirectory)
    signIn: str | None = None
    clients: Mapping[str, LenientClient] | None = None
    url: str | None = None
    lifetime: int | None = None
    fault: str | None = None

    def __post_init__(self) -> None:
        self.users.automatic = self.signIn

    def changed(self, given: Mapping[str, Any]) -> Self:
        """A null gives a key its default. Raises Refusal."""
        require_keys("", given, _READERS)
        defaults = vars(Controls())
        read = {
            key: defaults[key] if value is None else _READERS[key](key, value)
            for key, value in given.items()
        }
        return replace(self, **read)

    def summary(self) -> dict[str, Any]:
        """Of the clients, only their ids."""
        claims = {subject: user.claims for subject, user in self.users.items()}
        ids = None if self.clients is None else list(self.clients)
        return vars(self) | {"users": claims, "clients": ids}


def _url(key: str, given: object) -> str:
    url: str = convert(key, given, Annotated[str, Meta(max_length=500)])
    if (
        "?" in url
        or redirect_uris.problem_with(url, any_http=True)
        or not clients.is_web_address(url)
    ):
        raise mistake(key, "It must be an http or https URL, with no query or fragment.")
    return url


def _fault(key: str, given: object) -> str:
    fault: str = convert(key, given, str)
    require_choice(key, fault, FAULTS)
    return fault


_READERS: dict[str, Callable[[str, object], Any]] = {
    "users": users.read,
    "signIn": users.read_subject,
    "clients": clients.read,
    "url": _url,
    "lifetime": lambda key, given: convert(key, given, Annotated[int, Meta(ge=1, le=MAX_LIFETIME)]),
    "fault": _fault,
}
