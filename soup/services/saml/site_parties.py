"""The site's own parties, and which one a request is for."""

from dataclasses import replace

from django.http import HttpRequest

from soup.keys.certificates import keys_of
from soup.sandbox.addresses import site_url
from soup.sandbox.refusals import Refusal
from soup.sandbox.users import DEMO_USERS
from soup.services.saml import names
from soup.services.saml.models import RegisteredProvider
from soup.services.saml.parties import SP_ROLE, Entity, IdentityProvider, ServiceProvider
from soup.services.saml.wire import metadata, xml

# Whatever serves another identity provider puts it in the request's META, under this key.
PROVIDER_KEY = "soup.saml.identity_provider"
APP, OTHER_APP = "sp", "other-sp"
TITLES = {APP: "Demo app", OTHER_APP: "Other app"}


def absolute_url(view: str, *path: str) -> str:
    return site_url(f"saml:{view}", *path)


def demo_app(name: str) -> ServiceProvider:
    return ServiceProvider(
        name=name,
        entity_id=absolute_url("sp-metadata", name),
        keys=keys_of(name),
        title=TITLES[name],
        name_id_format=names.EMAIL if name == APP else names.PERSISTENT,
        accepts_unsolicited=name == APP,
    )


def site_provider() -> IdentityProvider:
    apps = [demo_app(name).describe() for name in TITLES]
    return replace(_alone(), partners={app.entity_id: app for app in apps}, serves_demos=True)


def trusted_provider() -> Entity:
    """What the demo service providers know of the identity provider."""
    return _alone().describe()


def provider_of(http: HttpRequest, handle: str | None) -> IdentityProvider:
    """Each registration has an identity provider to itself, so entity IDs never clash."""
    if handle is None:
        return http.META.get(PROVIDER_KEY) or site_provider()
    row = RegisteredProvider.rows().find_live(handle)
    if row is None:
        problem = "This registration has expired, or never existed. Register the metadata again."
        raise Refusal("registration.unknown", problem, 404)
    partner = metadata.read(xml.parse(bytes(row.metadata)), SP_ROLE)
    entity_id = absolute_url("idp-metadata", handle)
    return replace(
        _alone(), name=handle, entity_id=entity_id, partners={partner.entity_id: partner}
    )


def _alone() -> IdentityProvider:
    return IdentityProvider(
        name="idp",
        entity_id=absolute_url("idp-metadata"),
        keys=keys_of("idp"),
        users=DEMO_USERS,
        partners={},
    )
