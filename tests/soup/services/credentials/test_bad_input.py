import json

import pytest

from soup.services.credentials.models import CredentialOffer, PresentationRequest
from tests.soup.services.credentials.client import FORM, Key, decode, encode, refusal
from tests.soup.services.credentials.test_verifier import DC_API, ENCRYPTED, encrypted

ODD = [None, True, -1, 1e308, "", "\0", "\ud800", "é" * 300, [], [[]], {}, {"jwt": {}}]
POSTED = """offers wallet-provider/attestation par token credential deferred notification
    verifier/transactions verifier/result verifier/response"""


def is_answered(response):
    return response.status_code < 400 or (
        response.status_code < 500 and response.json()["error_description"].isascii()
    )


@pytest.mark.parametrize("path", POSTED.split())
def test_a_body_that_cannot_be_read_is_refused(wallet, path):
    wallet.token(wallet.offer())
    headers = {"Authorization": f"Bearer {wallet.tokens['access_token']}"}
    for body in (b"\xff=\xff", b"[" * 60_000, b"a=1&a=2", b"[]", b"a" * 70_000):
        for content_type in (FORM, "application/json"):
            response = wallet.http.post(f"/credentials/{path}", body, content_type, headers=headers)
            assert response.status_code in (400, 413)
            assert response.json()["error_description"]


@pytest.mark.parametrize(
    ("path", "members"),
    [
        ("offers", "credential grant user tx_code"),
        ("wallet-provider/attestation", "client_id jwk"),
        ("credential", "credential_configuration_id credential_identifier proofs"),
        ("deferred", "transaction_id"),
        ("notification", "notification_id"),
        ("verifier/transactions", "response_mode claims"),
        ("verifier/result", "transaction_id data"),
    ],
)
def test_an_odd_member_breaks_nothing(wallet, path, members):
    wallet.token(wallet.offer())
    body = {
        "wallet-provider/attestation": {"client_id": "wallet", "jwk": wallet.key.jwk},
        "credential": {"credential_configuration_id": "EmployeeBadge"},
        "notification": {"event": "credential_accepted"},
        "verifier/result": wallet.start(**DC_API)[0],
    }.get(path, {})
    for name in members.split():
        for value in ODD:
            assert is_answered(wallet.call(path, body | {name: value})), (name, value)


def test_an_odd_key_proof_breaks_nothing(wallet):
    wallet.token(wallet.offer(credential="ProfessionalLicense"))
    header, payload, signature = wallet.proof().split(".")
    proofs = [wallet.key.sign(decode(header), **decode(payload) | {"nonce": each}) for each in ODD]
    for value in ODD:
        changes = [{name: value} for name in ("alg", "crit", "jwk")]
        changes += [{"jwk": wallet.key.jwk | {name: value}} for name in ("kty", "x")]
        proofs += [f"{encode(decode(header) | each)}.{payload}.{signature}" for each in changes]
    proofs += [f"{header}.{encode(b'[' * 9_000)}.{signature}", f"{encode(b'[' * 3_000)}.."]
    proofs += [f"{encode(value)}.{payload}.{signature}" for value in ODD]
    for proof in proofs:
        response = wallet.ask(proof, credential_configuration_id="ProfessionalLicense")
        assert refusal(response)[0] in ("invalid_proof", "invalid_nonce")


def test_an_odd_jwe_header_breaks_nothing(wallet):
    request = wallet.start(**ENCRYPTED)[1]
    first, rest = encrypted(request, {})["response"].split(".", 1)
    header = decode(first)
    changes = [
        {name: v} for v in ODD for name in ("alg", "enc", "kid", "epk", "apu", "crit", "zip")
    ]
    changes += [{"epk": header["epk"] | {name: v}} for v in ODD for name in ("kty", "crv", "x")]
    changes += [{"epk": Key().jwk | {"d": "AA"}}]
    for start in ("é", "A", encode(b"[" * 20_000), *(encode(header | each) for each in changes)):
        response = wallet.form("verifier/response", {"response": f"{start}.{rest}"})
        assert refusal(response)[1].startswith("response.")


def test_a_nul_is_kept_or_refused_on_any_database(wallet):
    fields = {"error": "\0", "state": wallet.start()[1]["state"]}
    assert wallet.form("verifier/response", fields).status_code == 200
    assert refusal(wallet.form("verifier/response", fields | {"state": "\0"}))
    wallet.key.jwk["kid"] = "\0"
    wallet.token(wallet.offer(credential="ProfessionalLicense"))
    assert wallet.ask(credential_configuration_id="ProfessionalLicense").status_code == 202


@pytest.mark.parametrize("value", ["{", "[]", "[" * 600, json.dumps([{"type": "other"}])])
def test_unreadable_authorization_details_are_refused(wallet, value):
    response = wallet.token(wallet.offer() | {"authorization_details": value})
    assert refusal(response)[0] == "invalid_authorization_details"


@pytest.mark.parametrize(
    ("method", "path", "fields", "cause"),
    [
        ("get", "verifier/start", {"claims": "<b>"}, "claims must be among: given_name"),
        ("get", "verifier/start", DC_API, "must be direct_post or"),
        ("get", "verifier/done", {}, "must have a transaction"),
        ("get", "authorize", {"request_uri": "\0"}, "request_uri must be"),
        ("post", "new-offer", {"user": "<b>"}, "user must be one of"),
        ("post", "new-offer", {"<b>": ""}, "unknown field `&lt;b&gt;`"),
    ],
)
def test_a_page_names_the_cause(wallet, method, path, fields, cause):
    response = getattr(wallet.http, method)(f"/credentials/{path}", fields)
    assert (response.status_code, cause in response.text) == (400, True)


def test_an_unknown_path_or_method_gets_json(wallet):
    assert refusal(wallet.json("tokens", {}), 404)[1] == "path"
    assert refusal(wallet.http.get("/credentials/nonce"), 405)[1] == "method"


@pytest.mark.parametrize(
    ("model", "path"), [(CredentialOffer, "offers"), (PresentationRequest, "verifier/transactions")]
)
def test_an_address_at_its_cap_is_told_when_to_come_back(wallet, monkeypatch, model, path):
    monkeypatch.setattr(model, "MAX_PER_ADDRESS", 1)
    wallet.json(path, {})
    response = wallet.json(path, {})
    assert refusal(response, 429) == ("temporarily_unavailable", "address.cap")
    assert int(response["Retry-After"]) > 0
