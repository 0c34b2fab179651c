"""The token endpoint, with its three grants."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from msgspec.structs import replace

from soup.idp import parameters
from soup.idp.parameters import OAuthRequest
from soup.sandbox.checks import require, require_equal, tell
from soup.sandbox.refusals import Refusal
from soup.services.credentials.guards import endpoint
from soup.services.credentials.issuer import access, attestations, grants, offers
from soup.services.credentials.issuer.grants import ACCESS_TOKEN, CODE, REFRESH_TOKEN, WalletGrant
from soup.services.credentials.sd_jwt.disclosures import digest_of


class Redeemable(NamedTuple):
    """A code or refresh token that has passed its checks."""

    grant: WalletGrant
    # The subject of its checks.
    subject: str
    # Gives a true value to the first caller only.
    spend: Callable[[], object]


def _pre_authorized(request: OAuthRequest, proven: str) -> Redeemable:
    code = request.require("pre-authorized_code")
    offer = offers.check_codes(code, request.form.get("tx_code", ""))
    client_id = request.form.get("client_id") or attestations.claimed_client_id(request)
    grant = WalletGrant(configurations=[offer.configuration], user=offer.user, client_id=client_id)
    return Redeemable(grant, "code", lambda: offer.delete()[0])


def _authorization_code(request: OAuthRequest, proven: str) -> Redeemable:
    client_id, code = attestations.authenticate(request), request.require("code")
    grant = CODE.find(code)
    rule = "The code must be one that was issued to this wallet, unexpired and unused."
    require("code.unused", rule, grant is not None and grant.client_id == client_id)
    assert grant
    rule = "The redirect_uri must be the one that was pushed."
    require_equal("code.redirect_uri", rule, request.form.get("redirect_uri"), grant.redirect_uri)
    verifier = request.form.get("code_verifier", "")
    if not re.fullmatch("[A-Za-z0-9._~-]{43,128}", verifier):
        problem = "There must be a code_verifier of 43 to 128 letters, digits or any of - . _ ~"
        raise Refusal("code.verifier", problem)
    challenge = digest_of(verifier)
    rule = "The code_verifier must hash to the code_challenge."
    require("code.verifier", rule, constant_time_compare(challenge, grant.code_challenge))
    access.require_key("code", grant, proven)
    return Redeemable(grant, "code", lambda: CODE.take(code))


def _refresh(request: OAuthRequest, proven: str) -> Redeemable:
    token = request.require("refresh_token")
    grant = REFRESH_TOKEN.find(token)
    rule = "The refresh token must be one that was issued, unexpired and unused."
    require("refresh_token.unused", rule, grant is not None)
    assert grant
    if grant.is_attested:
        rule = "The refresh token must be this wallet's."
        client_id = attestations.authenticate(request)
        require("refresh_token.client", rule, client_id == grant.client_id)
    access.require_key("refresh_token", grant, proven)
    return Redeemable(grant, "refresh_token", lambda: REFRESH_TOKEN.take(token))


# Each takes the request, and the thumbprint of the key in its DPoP proof.
GRANT_TYPES: dict[str, Callable[[OAuthRequest, str], Redeemable]] = {
    offers.PRE_AUTHORIZED: _pre_authorized,
    "authorization_code": _authorization_code,
    "refresh_token": _refresh,
}


@endpoint("POST")
def token(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    if (redeem := GRANT_TYPES.get(request.require("grant_type"))) is None:
        raise Refusal("grant_type", f"The grant_type must be one of: {', '.join(GRANT_TYPES)}.")
    proven = access.proven_key(request)
    whole, subject, spend = redeem(request, proven)
    grant = replace(_narrowed(request, whole), dpop_jkt=proven)
    # An address that is at its cap keeps its code.
    with transaction.atomic():
        name = subject.replace("_", " ")
        if not spend():
            raise Refusal(f"{subject}.unused", f"The {name} has just been used.")
        body: dict[str, Any] = {
            "access_token": ACCESS_TOKEN.issue(http, grant),
            "token_type": "DPoP" if proven else "Bearer",
            "expires_in": ACCESS_TOKEN.lifetime,
        }
        # OID4VCI section 13.10 allows long access only to a sender who holds a key.
        if proven:
            unnarrowed = replace(grant, configurations=whole.configurations)
            body["refresh_token"] = REFRESH_TOKEN.issue(http, unnarrowed)
    tell(subject, f"Marks the {name} as used.")
    if grant.has_identifiers:
        body["authorization_details"] = [
            {
                "type": "openid_credential",
                "credential_configuration_id": id,
                "credential_identifiers": [grant.identifier(id)],
            }
            for id in grant.configurations
        ]
    return JsonResponse(body, headers={"Pragma": "no-cache"})


def _narrowed(request: OAuthRequest, grant: WalletGrant) -> WalletGrant:
    if "authorization_details" not in request.form:
        return grant
    asked = grants.detailed(request.form["authorization_details"], grant.configurations)
    return replace(grant, configurations=asked, has_identifiers=True)
