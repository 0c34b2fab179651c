"""Checks the access token at the issuer's endpoints, and DPoP proofs wherever they come."""

from django.http import HttpRequest

from soup.idp import dpop
from soup.idp.parameters import OAuthRequest
from soup.sandbox.checks import require, require_equal
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization
from soup.services.credentials.guards import error_of
from soup.services.credentials.issuer.grants import ACCESS_TOKEN, WalletGrant
from soup.services.credentials.jwts import checking


def granted(http: HttpRequest) -> WalletGrant:
    scheme, token = read_authorization(http)
    if not token:
        # RFC 6750 section 3.1: the challenge to a request with no credentials has no error code.
        challenge = {"WWW-Authenticate": 'Bearer realm="credentials", DPoP'}
        raise Refusal("access_token.sent", "Send an access token in Authorization.", 401, challenge)
    try:
        return _check(http, scheme, token)
    except Refusal as refusal:
        raise challenged(http, refusal, 401) from None


def challenged(http: HttpRequest, refusal: Refusal, status: int) -> Refusal:
    scheme = "DPoP" if read_authorization(http)[0] == "dpop" else "Bearer"
    challenge = {"WWW-Authenticate": f'{scheme} error="{error_of(refusal)["error"]}"'}
    return Refusal(refusal.check, refusal.description, status, challenge)


def proven_key(request: OAuthRequest, access_token: str = "") -> str:
    """The thumbprint of the key that signed the request's DPoP proof, or "" if it has none."""
    if "DPoP" not in request.http.headers:
        return ""
    with checking("dpop_proof.valid", "The DPoP proof must be signed, new, and for this request."):
        return dpop.proven_key(request, access_token)


def require_key(subject: str, grant: WalletGrant, proven: str) -> None:
    if grant.dpop_jkt:
        name = subject.replace("_", " ")
        rule = f"A DPoP proof must come from the key that the {name} is bound to."
        require_equal(f"{subject}.dpop_key", rule, proven, grant.dpop_jkt)


def _check(http: HttpRequest, scheme: str, token: str) -> WalletGrant:
    grant = ACCESS_TOKEN.find(token)
    rule = "The access token must be one that was issued, and unexpired."
    require("access_token.live", rule, grant is not None)
    assert grant
    expected = "DPoP" if grant.dpop_jkt else "Bearer"
    rule = f"This access token must be sent under the {expected} scheme."
    require("access_token.scheme", rule, scheme == expected.lower())
    if grant.dpop_jkt:
        require_key("access_token", grant, proven_key(OAuthRequest(http, {}), token))
    return grant
