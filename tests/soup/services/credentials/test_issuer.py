import time

import jwt
import pytest
from django.utils import timezone

from soup.services.credentials.models import DeferredCredential
from tests.soup.services.credentials.client import ISSUER, Key, Wallet, decode, refusal, sha256
from tests.soup.services.credentials.test_authorization_server import details


@pytest.fixture
def granted(wallet):
    wallet.token(wallet.offer())
    return wallet


def test_a_credential_is_a_bound_sd_jwt_that_shows_nothing_of_the_user(granted):
    answer = granted.ask().json()
    assert answer.keys() == {"credentials", "notification_id"}
    signed, *disclosures, last = answer["credentials"][0]["credential"].split("~")
    header = jwt.get_unverified_header(signed)
    keys = granted.http.get("/.well-known/jwt-vc-issuer/credentials").json()["jwks"]
    payload = jwt.decode(signed, jwt.PyJWKSet.from_dict(keys)[header["kid"]], issuer=ISSUER)
    assert (header["typ"], last, payload["cnf"]) == ("dc+sd-jwt", "", {"jwk": granted.key.jwk})
    assert payload.keys() == {"iss", "vct", "iat", "exp", "cnf", "_sd", "_sd_alg"}
    assert payload["iat"] % 3600 == 0
    named = [each for each in disclosures if len(decode(each)) == 3]
    assert payload["_sd"] == sorted(payload["_sd"])
    assert len(set(payload["_sd"]) - set(map(sha256, named))) == len(payload["_sd"]) - 7 == 2
    salts = {decode(each)[0] for each in disclosures}
    assert (len(salts), min(map(len, salts))) == (len(disclosures), 22)


@pytest.mark.parametrize(
    ("header", "claims", "error", "check"),
    [
        ({"typ": "JWT"}, {}, "invalid_proof", "type"),
        ({"jwk": None}, {}, "invalid_proof", "key"),
        ({"kid": "also"}, {}, "invalid_proof", "key"),
        ({"x5c": ["also"]}, {}, "invalid_proof", "key"),
        ({"jwk": Key().jwk | {"d": "AA"}}, {}, "invalid_proof", "key"),
        ({"jwk": Key().jwk}, {}, "invalid_proof", "signature"),
        ({}, {"aud": f"{ISSUER}/credential"}, "invalid_proof", "aud"),
        ({}, {"iss": "anonymous wallets have none"}, "invalid_proof", "iss"),
        ({}, {"iat": None}, "invalid_proof", "claims"),
        ({}, {"iat": 1}, "invalid_proof", "age"),
        ({}, {"iat": 2**40}, "invalid_proof", "not_yet_valid"),
        ({}, {"nonce": None}, "invalid_proof", "claims"),
        ({}, {"nonce": "a:b:c"}, "invalid_nonce", "nonce"),
    ],
)
def test_a_key_proof_is_checked(granted, header, claims, error, check):
    assert refusal(granted.ask(granted.proof(header, **claims))) == (error, f"key_proof.{check}")


def test_a_wallet_that_sent_its_own_providers_attestation_may_name_itself_in_a_proof(wallet):
    attestation = Key().sign({"typ": "oauth-client-attestation+jwt"}, sub="real")
    wallet.token(wallet.offer(), **{"OAuth-Client-Attestation": attestation})
    assert refusal(wallet.ask(wallet.proof(iss="another")))[1] == "key_proof.iss"
    assert wallet.ask(wallet.proof(iss="real")).status_code == 200


def test_a_nonce_expires(granted, monkeypatch):
    nonce, later = granted.json("nonce", "").json()["c_nonce"], time.time() + 302
    monkeypatch.setattr(time, "time", lambda: later)
    assert refusal(granted.ask(granted.proof(nonce=nonce)))[0] == "invalid_nonce"


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"credential_configuration_id": "Other"}, "unknown_credential_configuration"),
        ({"credential_identifier": "EmployeeBadge-demo-user-1"}, "invalid_credential_request"),
        ({"credential_response_encryption": {}}, "invalid_encryption_parameters"),
        ({"proofs": {"jwt": ["one", "two"]}}, "invalid_proof"),
        # The drafts' shapes.
        ({"proofs": None, "proof": {"proof_type": "jwt", "jwt": "a"}}, "invalid_proof"),
        (
            {"credential_configuration_id": None, "format": "vc+sd-jwt"},
            "invalid_credential_request",
        ),
    ],
)
def test_a_request_must_have_the_shape_of_version_1(granted, changes, error):
    assert refusal(granted.ask(**changes))[0] == error


def test_a_token_with_identifiers_takes_only_those(wallet):
    wallet.token(wallet.offer() | {"authorization_details": details("EmployeeBadge")})
    [identifier] = wallet.tokens["authorization_details"][0]["credential_identifiers"]
    assert refusal(wallet.ask())[0] == "invalid_credential_request"
    named = {"credential_configuration_id": None}
    others = wallet.ask(**named, credential_identifier="EmployeeBadge-demo-user-2")
    assert refusal(others)[0] == "unknown_credential_identifier"
    assert wallet.ask(**named, credential_identifier=identifier).status_code == 200


def test_a_token_covers_only_what_was_offered(granted):
    response = granted.ask(credential_configuration_id="ProfessionalLicense")
    assert refusal(response, 403)[0] == "insufficient_scope"
    assert response["WWW-Authenticate"] == 'Bearer error="insufficient_scope"'


def test_a_bound_token_needs_a_proof_by_its_key(wallet):
    assert "error" not in wallet.json("credential", {})["WWW-Authenticate"]
    wallet.dpop_key = own = Key()
    wallet.token(wallet.offer())
    for wallet.dpop_key in (Key(), None):
        assert refusal(wallet.ask(), 401) == ("invalid_token", "access_token.dpop_key")
    wallet.dpop_key, tokens = own, wallet.tokens
    for changes, check in [
        ({"token_type": "Bearer"}, "access_token.scheme"),
        ({"access_token": tokens["refresh_token"]}, "access_token.live"),
    ]:
        wallet.tokens = tokens | changes
        assert refusal(wallet.ask(), 401)[1] == check
    headers = {"Authorization": f"DPoP {tokens['access_token']}"} | wallet.dpop("credential")
    response = wallet.json("credential", {}, **headers)
    assert refusal(response, 401) == ("invalid_dpop_proof", "dpop_proof.access_token")


def test_a_deferred_credential_is_pending_until_its_review_and_is_given_once(wallet):
    wallet.token(wallet.offer(credential="ProfessionalLicense"))
    response = wallet.ask(credential_configuration_id="ProfessionalLicense")
    assert (response.status_code, list(response.json())) == (202, ["transaction_id", "interval"])
    poll = {"transaction_id": response.json()["transaction_id"]}
    pending = wallet.call("deferred", poll)
    assert (pending.status_code, pending.json()["transaction_id"]) == (202, poll["transaction_id"])
    DeferredCredential.objects.update(ready_at=timezone.now())
    other = Wallet()
    other.token(other.offer(credential="ProfessionalLicense"))
    assert refusal(other.call("deferred", poll))[1] == "transaction_id.grant"
    [issued] = wallet.call("deferred", poll).json()["credentials"]
    assert decode(issued["credential"].split(".")[1])["cnf"] == {"jwk": wallet.key.jwk}
    assert refusal(wallet.call("deferred", poll))[0] == "invalid_transaction_id"


def test_a_notification_may_repeat_but_only_from_its_own_grant(granted):
    told = {"notification_id": granted.ask().json()["notification_id"]}
    assert refusal(granted.call("notification", told))[0] == "invalid_notification_request"
    told["event"] = "credential_accepted"
    assert [granted.call("notification", told).status_code for _ in range(2)] == [204, 204]
    granted.token(granted.offer())
    assert refusal(granted.call("notification", told))[0] == "invalid_notification_id"
