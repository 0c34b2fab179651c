"""Makes a credential offer, and checks its codes when a wallet redeems it."""

import json
import secrets
from typing import Any, Literal
from urllib.parse import urlencode

from django.db.models import F
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare, get_random_string
from msgspec import Struct

from soup.sandbox.checks import require
from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import digest
from soup.sandbox.users import DEMO_USERS
from soup.services.credentials.addresses import issuer_id, url_of
from soup.services.credentials.configurations import BADGE, CONFIGURATIONS
from soup.services.credentials.guards import endpoint, read_as
from soup.services.credentials.models import CredentialOffer

PRE_AUTHORIZED = "urn:ietf:params:oauth:grant-type:pre-authorized_code"


class OfferOrder(Struct, forbid_unknown_fields=True):
    credential: str = BADGE.id
    grant: Literal["pre-authorized_code", "authorization_code"] = "pre-authorized_code"
    user: str = next(iter(DEMO_USERS))
    tx_code: bool = False
    by_reference: bool = False

    def __post_init__(self) -> None:
        if self.credential not in CONFIGURATIONS:
            raise ValueError(f"credential must be one of: {', '.join(CONFIGURATIONS)}")
        if self.user not in DEMO_USERS:
            raise ValueError(f"user must be one of: {', '.join(DEMO_USERS)}")
        if self.tx_code and self.grant == "authorization_code":
            raise ValueError("tx_code goes only with the pre-authorized_code grant")


@endpoint("POST")
def create(http: HttpRequest) -> HttpResponse:
    """The sandbox's own endpoint, in place of an issuer's website or counter."""
    return JsonResponse(make(http, read_as(http, OfferOrder, "offer")), status=201)


@endpoint("GET")
def by_reference(http: HttpRequest) -> HttpResponse:
    """The ID gives the code, so it is in the query: the path of a refused request is logged."""
    code = _code(http.GET.get("id", ""))
    if (offer := CredentialOffer.rows().find_live(code)) is None:
        raise Refusal("offer.unknown", "This offer is unknown, expired or already redeemed.", 404)
    return JsonResponse(_described(offer, code))


def make(http: HttpRequest, order: OfferOrder) -> dict[str, str]:
    """The link that opens a wallet, and any transaction code."""
    offer_id = secrets.token_urlsafe(16)
    offer = CredentialOffer.add(
        http,
        _code(offer_id),
        CredentialOffer.LIFETIME,
        configuration=order.credential,
        user=order.user if order.grant == "pre-authorized_code" else "",
        tx_code=get_random_string(6, "0123456789") if order.tx_code else "",
    )
    if order.by_reference:
        query = {"credential_offer_uri": f"{url_of('offer')}?id={offer_id}"}
    else:
        described = _described(offer, _code(offer_id))
        query = {"credential_offer": json.dumps(described, separators=(",", ":"))}
    link = {"link": f"openid-credential-offer://?{urlencode(query)}"}
    return link | ({"tx_code": offer.tx_code} if offer.tx_code else {})


def check_codes(code: str, tx_code: str) -> CredentialOffer:
    """The offer of a pre-authorized code, which is not yet spent."""
    offer = CredentialOffer.rows().find_live(code)
    rule = "The pre-authorized code must be one that was offered, unexpired and unused."
    require("code.unused", rule, offer is not None and bool(offer.user))
    assert offer
    rule = "A tx_code must be sent if the offer asked for one, and only then."
    require("tx_code.expected", rule, bool(tx_code) == bool(offer.tx_code))
    if offer.tx_code:
        # Counted before it is compared, so that guesses made at once are all counted.
        open_to_tries = CredentialOffer.objects.filter(pk=offer.pk, tries__lt=offer.MAX_TRIES)
        rule = f"An offer allows {offer.MAX_TRIES} tries of its transaction code."
        is_counted = bool(open_to_tries.update(tries=F("tries") + 1))
        require("tx_code.tries", rule, is_counted, earlier=offer.tries)
        rule = "The transaction code must be the one that belongs to this offer."
        require("tx_code.match", rule, constant_time_compare(tx_code, offer.tx_code))
    return offer


def _code(offer_id: str) -> str:
    """An offer's URL gives its code, so that neither is stored."""
    return digest(offer_id)[:32]


def _described(offer: CredentialOffer, code: str) -> dict[str, Any]:
    grant: dict[str, Any] = {"pre-authorized_code" if offer.user else "issuer_state": code}
    if offer.tx_code:
        grant["tx_code"] = {
            "input_mode": "numeric",
            "length": len(offer.tx_code),
            "description": "Enter the code that the sandbox gave you with this offer.",
        }
    return {
        "credential_issuer": issuer_id(),
        "credential_configuration_ids": [offer.configuration],
        "grants": {PRE_AUTHORIZED if offer.user else "authorization_code": grant},
    }
