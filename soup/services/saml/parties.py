"""The parties as values. The service reads their identity from these, and never from a setting."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, TypeVar
from urllib.parse import urlsplit

from cryptography import x509
from django.utils import timezone

from soup.keys.certificates import CertifiedKey
from soup.sandbox.checks import require
from soup.sandbox.rows import HOUR, MINUTE
from soup.sandbox.users import UserDirectory
from soup.services.saml import names

# Metadata's names for the roles and their endpoints.
IDP_ROLE, SP_ROLE = "IDPSSODescriptor", "SPSSODescriptor"
SSO, ACS = "SingleSignOnService", "AssertionConsumerService"
SLO, ARS = "SingleLogoutService", "ArtifactResolutionService"
_Xml = TypeVar("_Xml")


@dataclass(frozen=True)
class SamlEndpoint:
    service: str
    binding: str
    location: str
    index: int | None = None
    is_default: bool | None = None
    response_location: str = ""

    @property
    def response_url(self) -> str:
        return self.response_location or self.location


@dataclass(frozen=True, kw_only=True)
class Entity:
    """What metadata says of a party, which is all that the others know of it."""

    entity_id: str
    role: str
    signing: Sequence[x509.Certificate]
    encryption: Sequence[x509.Certificate] = ()
    endpoints: Sequence[SamlEndpoint]
    name_id_formats: Sequence[str]
    signs_requests: bool = False
    valid_until: datetime | None = None
    # What people call it.
    title: str = ""
    # Whether its messages are taken on trust, for want of a key.
    is_unverified: bool = False

    def offers(self, service: str, *bindings: str) -> list[SamlEndpoint]:
        """The default is first (Metadata section 2.2.3)."""
        found = (e for e in self.endpoints if e.service == service and e.binding in bindings)
        return sorted(found, key=lambda each: (True, None, False).index(each.is_default))

    @property
    def logout_endpoint(self) -> SamlEndpoint | None:
        return next(iter(self.offers(SLO, names.REDIRECT, names.POST)), None)


@dataclass(frozen=True, kw_only=True)
class SamlLifetimes:
    """In seconds."""

    assertion: int = 5 * MINUTE
    artifact: int = MINUTE
    # Of a sign-in form, and of a request that awaits its response.
    request: int = 15 * MINUTE
    session: int = 8 * HOUR
    clock_skew: int = MINUTE


@dataclass(frozen=True, kw_only=True)
class Party(ABC):
    # What marks its rows and its cookie. It is not a URL, since they outlive a change of address.
    name: str
    # Its metadata is at this URL, and its endpoints are below it.
    entity_id: str
    # The first signs, and all are published.
    keys: Sequence[CertifiedKey]
    lifetimes: SamlLifetimes = SamlLifetimes()
    clock: Callable[[], datetime] = timezone.now

    @property
    def key(self) -> CertifiedKey:
        return self.keys[0]

    @property
    def path(self) -> str:
        return urlsplit(self.entity_id).path

    def url(self, endpoint: str) -> str:
        return f"{self.entity_id}/{endpoint}"

    @abstractmethod
    def describe(self) -> Entity: ...


@dataclass(frozen=True, kw_only=True)
class IdentityProvider(Party):
    # Whether it serves any service provider. Only `soup provider` has such a subclass.
    is_open: ClassVar[bool] = False

    users: UserDirectory
    # The service providers that it serves, by entity ID.
    partners: Mapping[str, Entity]
    # Whether they are the site's own. A browser goes to any other only after a click.
    serves_demos: bool = False

    @property
    def needs_no_click(self) -> bool:
        return self.serves_demos or self.is_open

    def outgoing(self, element: _Xml, sign: Callable[[_Xml, CertifiedKey], _Xml]) -> _Xml:
        """The last word on each Response and Assertion, as it is to be signed."""
        return sign(element, self.key)

    def partner(self, entity_id: str) -> Entity:
        rule = "The service provider must be one that this identity provider serves."
        require("message.issuer", rule, entity_id in self.partners, Issuer=entity_id)
        return self.partners[entity_id]

    def describe(self) -> Entity:
        return Entity(
            entity_id=self.entity_id,
            role=IDP_ROLE,
            signing=[key.certificate for key in self.keys],
            name_id_formats=names.NAME_ID_FORMATS,
            endpoints=[
                SamlEndpoint(ARS, names.SOAP, self.url("artifact"), index=0),
                SamlEndpoint(SLO, names.REDIRECT, self.url("slo")),
                SamlEndpoint(SLO, names.POST, self.url("slo")),
                SamlEndpoint(SSO, names.REDIRECT, self.url("sso")),
                SamlEndpoint(SSO, names.POST, self.url("sso")),
                SamlEndpoint(SSO, names.SOAP, self.url("ecp")),
            ],
        )


@dataclass(frozen=True, kw_only=True)
class ServiceProvider(Party):
    title: str
    name_id_format: str
    accepts_unsolicited: bool

    def describe(self) -> Entity:
        return Entity(
            entity_id=self.entity_id,
            role=SP_ROLE,
            title=self.title,
            signing=[key.certificate for key in self.keys],
            encryption=[self.key.certificate],
            name_id_formats=[self.name_id_format],
            endpoints=[
                SamlEndpoint(SLO, names.REDIRECT, self.url("slo")),
                SamlEndpoint(ACS, names.POST, self.url("acs"), index=0, is_default=True),
                SamlEndpoint(ACS, names.ARTIFACT, self.url("acs"), index=1),
                SamlEndpoint(ACS, names.PAOS, self.url("acs"), index=2),
            ],
        )
