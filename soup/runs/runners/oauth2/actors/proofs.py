"""What a client signs to prove that it holds its key: DPoP proofs and client assertions."""

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge as base64_sha256

from soup.idp.clients.authentication import ASSERTION_TYPE
from soup.idp.site_issuer import site_issuer
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import Json
from soup.runs.runners.oauth2.actors.signing import ClientKey


def dpop(key: ClientKey, method: str, url: str, **claims: str) -> str:
    return key.sign("DPoP", {"htm": method, "htu": url} | claims, typ="dpop+jwt", jwk=key.public)


def api_request(key: ClientKey, tokens: Json) -> httpx.Request:
    url, token = resources.address(tokens), tokens["access_token"]
    proof = dpop(key, "GET", url, ath=base64_sha256(token))
    return httpx.Request("GET", url, headers={"Authorization": f"DPoP {token}", "DPoP": proof})


def authentication(key: ClientKey, client_id: str, audience: str = "") -> Json:
    """The parameters of private_key_jwt, which work once."""
    claims = {"iss": client_id, "sub": client_id, "aud": audience or site_issuer().url}
    assertion = key.sign_assertion("client_assertion", claims)
    return {"client_assertion_type": ASSERTION_TYPE, "client_assertion": assertion}
