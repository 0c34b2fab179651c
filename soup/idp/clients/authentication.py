"""Works out which client is calling, and says exactly why when it cannot."""

from authlib.oauth2.rfc6749.util import extract_basic_authorization

from soup.idp.clients import certificates
from soup.idp.clients.client import Client, find_client
from soup.idp.clients.jwts import ClientJWT
from soup.idp.clients.metadata import CERTIFICATE_METHOD
from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest

ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"


def authenticate(request: OAuthRequest) -> Client:
    """A public client only names itself, so callers that need proof check `is_public`."""
    form = request.form
    basic_id, basic_secret = extract_basic_authorization(request.headers)
    if basic_id is None and request.headers.get("Authorization", "").lower().startswith("basic "):
        raise _invalid(
            "basic_form", "The Basic credentials must be the Base64 of client_id:client_secret."
        )
    offered = {
        # Some public clients send their id in this header, with an empty password.
        "client_secret_basic": basic_secret,
        "client_secret_post": form.get("client_secret"),
        "private_key_jwt": form.get("client_assertion"),
    }
    method, *others = [name for name, proof in offered.items() if proof] or ["none"]
    if others:
        raise OAuthError(
            "client.two_methods",
            "invalid_request",
            f"The client used both {method} and {others[0]}.",
        )
    proof = offered.get(method) or ""
    assertion = _read_assertion(request, proof) if method == "private_key_jwt" else None

    names = {basic_id, form.get("client_id"), assertion.claims.sub if assertion else None}
    client_ids = [name for name in names if name]
    if not client_ids:
        raise _invalid("missing", "The request has no client authentication and no 'client_id'.")
    if len(client_ids) > 1:
        raise _invalid(
            "mismatch", "The 'client_id' differs from the client that the credentials name."
        )
    client = find_client(request.issuer, client_ids[0])
    if client is None:
        raise _invalid("unknown", f"The client {request.issuer.of_strangers}.")
    registered = client.metadata.token_endpoint_auth_method
    if (registered, method) == (CERTIFICATE_METHOD, "none"):
        method = CERTIFICATE_METHOD
        if certificates.as_x5c(request) not in [key.x5c[0] for key in client.keys if key.x5c]:
            problem = "The connection did not show a certificate that the client registered."
            raise _invalid("certificate", problem)
    if not client.check_endpoint_auth_method(method, "token"):
        raise _invalid(
            "method", f"The client's authentication method is {registered}, but it used {method}."
        )
    if assertion:
        assertion.check_algorithm(client.metadata.token_endpoint_auth_signing_alg)
        check_assertion(assertion, client, request)
    elif proof and not client.check_client_secret(proof):
        raise _invalid("secret", "The client secret is wrong.")
    request.client, request.auth_method = client, method
    return client


def check_assertion(assertion: ClientJWT, client: Client, request: OAuthRequest) -> None:
    """RFC 7523 section 3, which serves client authentication and the JWT bearer grant alike."""
    client.verify(assertion)
    assertion.require("iss", "sub", "aud", "exp")
    if assertion.claims.iss != client.client_id:
        raise assertion.refusal("issuer", "must have the client's id as its 'iss'")
    if assertion.type in ("oauth-authz-req+jwt", "dpop+jwt"):
        raise assertion.refusal("type", "has the 'typ' header of another kind of JWT")
    # RFC 9126 section 2 names these three.
    audiences = (request.issuer.url, request.issuer.endpoint("token"), request.uri)
    if client.metadata.fapi2_security_profile and assertion.claims.aud != request.issuer.url:
        raise assertion.refusal("audience", "must have the issuer, as a string, as its only 'aud'")
    assertion.check_audience(dict.fromkeys(audiences))
    assertion.check_times()
    assertion.spend(request.issuer, client.client_id)


def _read_assertion(request: OAuthRequest, token: str) -> ClientJWT:
    if request.form.get("client_assertion_type") != ASSERTION_TYPE:
        raise _invalid("assertion_type", f"The 'client_assertion_type' must be {ASSERTION_TYPE}.")
    assertion = ClientJWT(token, "client assertion", "invalid_client", 401)
    assertion.require("sub", "jti")
    return assertion


def _invalid(check: str, description: str) -> OAuthError:
    return OAuthError(f"client.{check}", "invalid_client", description, 401)
