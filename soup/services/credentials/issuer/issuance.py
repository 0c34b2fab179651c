"""The credential, deferred credential and notification endpoints."""

import json
import math
import secrets
from datetime import timedelta
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec import Struct

from soup.sandbox.checks import holds, require, tell
from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import digest
from soup.services.credentials.configurations import CONFIGURATIONS
from soup.services.credentials.guards import endpoint, read_as
from soup.services.credentials.issuer import access, proofs
from soup.services.credentials.issuer.grants import WalletGrant
from soup.services.credentials.models import DeferredCredential
from soup.services.credentials.sd_jwt.issuing import issue

REVIEW = timedelta(seconds=30)


class CredentialRequest(Struct):
    credential_configuration_id: str | None = None
    credential_identifier: str | None = None
    proofs: Any = None
    credential_response_encryption: Any = None


class DeferredRequest(Struct):
    transaction_id: str
    credential_response_encryption: Any = None


class WalletNotification(Struct):
    notification_id: str
    event: Literal["credential_accepted", "credential_failure", "credential_deleted"]


@endpoint("POST")
def credential(http: HttpRequest) -> HttpResponse:
    grant, asked = access.granted(http), read_as(http, CredentialRequest, "credential_request")
    _refuse_encryption(asked)
    configuration = _chosen(http, asked, grant)
    key = proofs.holder_key(asked.proofs, grant)
    if not CONFIGURATIONS[configuration].needs_review:
        return _issued(grant, configuration, key)
    transaction_id = secrets.token_urlsafe(16)
    waiting = DeferredCredential.add(
        http,
        transaction_id,
        DeferredCredential.LIFETIME,
        grant_id=grant.id,
        configuration=configuration,
        holder_key=json.dumps(key),
        ready_at=timezone.now() + REVIEW,
    )
    tell("review", "This credential needs a review, so it keeps the request and the proven key.")
    return _pending(waiting, transaction_id)


@endpoint("POST")
def deferred(http: HttpRequest) -> HttpResponse:
    grant, asked = access.granted(http), read_as(http, DeferredRequest, "credential_request")
    _refuse_encryption(asked)
    waiting = DeferredCredential.rows().find_live(asked.transaction_id)
    rule = "The transaction must be one that was started, and that has yielded no credential."
    require("transaction_id.unused", rule, waiting is not None)
    assert waiting
    rule = "The access token must come from the grant that started the transaction."
    require("transaction_id.grant", rule, waiting.grant_id == grant.id)
    if waiting.ready_at > timezone.now():
        return _pending(waiting, asked.transaction_id)
    if not waiting.delete()[0]:
        raise Refusal("transaction_id.unused", "The transaction has just yielded its credential.")
    return _issued(grant, waiting.configuration, json.loads(waiting.holder_key))


@endpoint("POST")
def notification(http: HttpRequest) -> HttpResponse:
    grant, told = access.granted(http), read_as(http, WalletNotification, "notification")
    expected = _notification_id(grant, told.notification_id.partition("-")[0])
    rule = "The notification_id must have come with a credential of this grant."
    require("notification.id", rule, constant_time_compare(told.notification_id, expected))
    return HttpResponse(status=204)


def finish_review(transaction_id: str) -> None:
    """For a run, which does not wait."""
    DeferredCredential.objects.filter(key=digest(transaction_id)).update(ready_at=timezone.now())


def _refuse_encryption(asked: CredentialRequest | DeferredRequest) -> None:
    if asked.credential_response_encryption is not None:
        raise Refusal("credential_request.encryption", "This issuer does not encrypt responses.")


def _chosen(http: HttpRequest, asked: CredentialRequest, grant: WalletGrant) -> str:
    """OID4VCI section 8.2: the token response settles which of two parameters names it."""
    identifier, configuration = asked.credential_identifier, asked.credential_configuration_id
    if grant.has_identifiers:
        if identifier is None or configuration is not None:
            problem = "This token came with identifiers, so send only credential_identifier."
            raise Refusal("credential_request.form", problem)
        known = {grant.identifier(id): id for id in grant.configurations}
        rule = "The credential_identifier must be one that came with the token."
        require("credential_request.identifier", rule, identifier in known, received=identifier)
        return known[identifier]
    if configuration is None or identifier is not None:
        problem = "This token came with no identifiers, so send only credential_configuration_id."
        raise Refusal("credential_request.form", problem)
    if configuration not in CONFIGURATIONS:
        problem = f"The credential_configuration_id must be one of: {', '.join(CONFIGURATIONS)}."
        raise Refusal("credential_request.configuration", problem)
    rule, covered = "The access token must cover this credential.", grant.configurations
    if not holds("access_token.scope", rule, configuration in covered, asked=configuration):
        raise access.challenged(http, Refusal("access_token.scope", rule), 403)
    return configuration


def _issued(grant: WalletGrant, configuration: str, key: dict[str, Any]) -> HttpResponse:
    body = {
        "credentials": [
            {"credential": issue(CONFIGURATIONS[configuration], grant.user, key).token}
        ],
        "notification_id": _notification_id(grant, secrets.token_hex(4)),
    }
    return JsonResponse(body)


def _pending(waiting: DeferredCredential, transaction_id: str) -> HttpResponse:
    interval = max(1, math.ceil((waiting.ready_at - timezone.now()).total_seconds()))
    return JsonResponse({"transaction_id": transaction_id, "interval": interval}, status=202)


def _notification_id(grant: WalletGrant, serial: str) -> str:
    """It proves itself, so the issuer keeps nothing of a credential."""
    proof = salted_hmac("notification_id", f"{grant.id} {serial}", algorithm="sha256")
    return f"{serial}-{proof.hexdigest()[:24]}"
