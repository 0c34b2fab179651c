"""Rich authorization requests (RFC 9396). The one type that the provider knows is a payment."""

import re
from typing import Any, Literal

import msgspec
from msgspec import Struct

from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest

TYPES = ("payment",)
_FORMS = {
    "amount": (r"[0-9]{1,9}(\.[0-9]{1,2})?", "a number such as 49.90, with no separators"),
    "currency": ("[A-Z]{3}", "a code such as EUR"),
    "payee": (r"[^\x00-\x1f]{1,100}", "plain text of 1 to 100 characters"),
}
Details = list[dict[str, Any]]


class Payment(Struct, frozen=True, forbid_unknown_fields=True):
    amount: str
    currency: str
    payee: str

    def __post_init__(self) -> None:
        for name, (pattern, wanted) in _FORMS.items():
            if not re.fullmatch(pattern, getattr(self, name)):
                raise ValueError(f"The {name} must be {wanted}")


class _PaymentDetail(Payment, frozen=True, omit_defaults=True):
    type: Literal["payment"]
    actions: tuple[Literal["initiate"], ...] = ()
    locations: tuple[str, ...] = ()


def asked(request: OAuthRequest) -> Details:
    """The details for the user to approve."""
    if request.issuer.is_open:
        return list(_read(request, dict[str, Any]))
    if not (details := _read(request, _PaymentDetail)):
        return []
    payments = request.issuer.endpoint("payments")
    if any(location != payments for detail in details for location in detail.locations):
        raise _invalid("location", f"The only location of a payment is {payments}.")
    if request.form.get("grant_type"):
        raise _invalid("no_user", "A payment needs a user's approval, and this grant has none.")
    return list(msgspec.to_builtins(details))


def narrowed(request: OAuthRequest, granted: Details) -> Details:
    """Each object in a token request picks the granted ones that have all of its members."""
    picked: Details = []
    for wanted in _read(request, dict[str, Any]):
        matches = [detail for detail in granted if wanted.items() <= detail.items()]
        if not matches:
            raise _invalid("not_granted", "The user did not approve these authorization_details.")
        picked += matches
    return [detail for detail in granted if detail in picked or not picked]


def _read(request: OAuthRequest, kind: Any) -> Any:
    text = request.form.get("authorization_details", "[]")
    try:
        return msgspec.json.decode(text, type=list[kind])
    except (msgspec.DecodeError, RecursionError) as problem:
        items = "objects" if request.issuer.is_open else "payments"
        raise _invalid(
            "form",
            f"The authorization_details must be a JSON array of {items}. {problem}.",
        ) from None


def _invalid(check: str, problem: str) -> OAuthError:
    return OAuthError(f"authorization_details.{check}", "invalid_authorization_details", problem)
