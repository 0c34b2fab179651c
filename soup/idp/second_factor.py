"""A one-time code, for a request whose `acr_values` asks for a second factor (RFC 9470)."""

from django.utils.crypto import constant_time_compare, salted_hmac

from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest


def required_acr(request: OAuthRequest) -> str:
    """A class that the provider does not know is only a wish, as in OpenID Connect."""
    mfa = request.issuer.mfa
    return mfa if mfa in request.form.get("acr_values", "").split() else ""


def code_for(ticket: str) -> str:
    """No demo user has a phone to send it to, so the form shows it."""
    number = int(salted_hmac(__name__, ticket, algorithm="sha256").hexdigest(), 16)
    return f"{number % 10**6:06}"


def is_right(ticket: str, typed: str) -> bool:
    return constant_time_compare("".join(typed.split()), code_for(ticket))


def unmet() -> OAuthError:
    problem = "The acr_values ask for a second factor, and the user gave none."
    return OAuthError("second_factor.missing", "unmet_authentication_requirements", problem)
