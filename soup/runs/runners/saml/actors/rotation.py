"""The identity provider during a change of key. A run rotates nothing: it has a spare key."""

from dataclasses import replace

from soup.keys.certificates import CertifiedKey, keys_of
from soup.services.saml.parties import IdentityProvider


def spare_key() -> CertifiedKey:
    """No party of the site trusts it."""
    return keys_of("spare")[0]


def announcing(idp: IdentityProvider) -> IdentityProvider:
    return replace(idp, keys=[*idp.keys, spare_key()])


def switched(idp: IdentityProvider) -> IdentityProvider:
    return replace(idp, keys=[spare_key()])
