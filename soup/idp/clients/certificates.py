"""The certificate that a client showed in the TLS handshake (RFC 8705)."""

from base64 import b64encode
from hashlib import sha256

from django.utils.http import urlsafe_base64_encode

from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest
from soup.sandbox.refusals import check_id

# What ends TLS puts the certificate's DER in META under this key, which no header can become.
CLIENT_CERTIFICATE = "soup.idp.client_certificate"


def thumbprint(request: OAuthRequest) -> str:
    """Its x5t#S256, or "" if the client showed none."""
    der = request.http.META.get(CLIENT_CERTIFICATE)
    return urlsafe_base64_encode(sha256(der).digest()) if der else ""


def as_x5c(request: OAuthRequest) -> str:
    return b64encode(request.http.META.get(CLIENT_CERTIFICATE, b"")).decode()


def require(request: OAuthRequest, bound: str, what: str, error: str) -> None:
    """Something that is bound to a certificate is of use only on a connection that showed it."""
    if bound and bound != (shown := thumbprint(request)):
        problem = f"this connection showed {'another' if shown else 'none'}"
        description = f"The {what} is bound to a client certificate, and {problem}."
        raise OAuthError(check_id(what, "certificate"), error, description)
