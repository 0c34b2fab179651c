"""The SAML identity provider that a tenant is, for one request."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from soup.keys.certificates import CertifiedKey
from soup.provider import saml_faults
from soup.provider.issuer import OpenIssuer
from soup.services.saml import names
from soup.services.saml.parties import SP_ROLE, Entity, IdentityProvider


@dataclass(frozen=True, kw_only=True)
class OpenIdentityProvider(IdentityProvider):
    is_open = True

    issuer: OpenIssuer

    @property
    def path(self) -> str:
        return f"{self.issuer.path}/saml"

    def outgoing(self, element: Any, sign: Callable[[Any, CertifiedKey], Any]) -> Any:
        return saml_faults.signed(self.issuer.saboteur, element, sign, self.key)


class _AnyPartner(dict[str, Entity]):
    def __contains__(self, entity_id: object) -> bool:
        return bool(entity_id)

    def __missing__(self, entity_id: str) -> Entity:
        return Entity(
            entity_id=entity_id,
            role=SP_ROLE,
            signing=(),
            endpoints=(),
            name_id_formats=[names.UNSPECIFIED],
            title=entity_id,
            is_unverified=True,
        )


def identity_provider(issuer: OpenIssuer) -> OpenIdentityProvider:
    listed = (issuer.tenant.controls.clients or {}).items()
    return OpenIdentityProvider(
        name=f"saml_{issuer.tenant.name}",
        entity_id=f"{issuer.base}/saml",
        keys=issuer.tenant.keys.certified(),
        users=issuer.users,
        partners=_AnyPartner((name, client.saml) for name, client in listed if client.saml),
        issuer=issuer,
    )
