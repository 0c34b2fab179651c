"""The demo workload that receives SVIDs. It serves billing, and nobody else."""

from django.utils import timezone

from soup.sandbox.checks import require
from soup.services.spiffe import ids, jwt_svids
from soup.services.spiffe.authority import SigningAuthority


def identify(token: str, audience: str) -> str:
    """The SPIFFE ID in a valid JWT-SVID, from either trust domain."""
    bundles = {name: SigningAuthority.of(name).bundle() for name in ids.TRUST_DOMAINS}
    return jwt_svids.validate(token, audience, bundles, timezone.now()).sub


def authorize(caller: str, allowed: str = ids.BILLING) -> None:
    rule = "The policy must allow the caller's whole SPIFFE ID, with its trust domain."
    require("policy.caller", rule, caller == allowed, caller=caller, allowed=allowed)
