import base64
import hashlib
import json

import jwt
import pytest
from cryptography import x509
from django.conf import settings
from django.test import Client
from joserfc import jwe
from joserfc.jwk import ECKey

from soup.keys import keyring
from soup.sandbox.html import Page
from soup.services.credentials import keys
from soup.services.credentials.configurations import LICENSE
from soup.services.credentials.models import PresentationRequest
from soup.services.credentials.sd_jwt.issuing import issue
from tests.soup.services.credentials.client import ISSUER, encode, only, query, refusal

ASKED = ("age_over_18", "department")
ENCRYPTED, DC_API = {"response_mode": "direct_post.jwt"}, {"response_mode": "dc_api.jwt"}


def encrypted(request, payload, **header):
    [key] = request["client_metadata"]["jwks"]["keys"]
    header = {"alg": "ECDH-ES", "enc": "A128GCM", "kid": key["kid"]} | header
    public = ECKey.import_key({name: key[name] for name in ("kty", "crv", "x", "y")})
    algorithms = [header["alg"], header["enc"], "DEF"]
    return {"response": jwe.encrypt_compact(header, json.dumps(payload), public, algorithms)}


def test_a_program_polls_and_gets_the_claims_once(wallet):
    transaction, request = wallet.start(claims=["email"])
    assert request["client_id"] == f"redirect_uri:{request['response_uri']}"
    [asked] = json.loads(request["dcql_query"])["credentials"]
    assert (asked["format"], asked["claims"]) == ("dc+sd-jwt", [{"path": ["email"]}])
    assert wallet.json("verifier/result", transaction).status_code == 202
    presentation = wallet.bind(only(wallet.badge(), "email"), request)
    assert wallet.answer(request, presentation).json() == {}
    assert refusal(wallet.answer(request, presentation))[1] == "response.request"
    by_state = wallet.json("verifier/result", {"transaction_id": request["state"]})
    assert refusal(by_state)[1] == "session.transaction"
    learned = wallet.json("verifier/result", transaction).json()
    assert learned["disclosed"] == {"email": "demo1@example.com"}
    assert learned["unopened_digests"] == 8
    assert not PresentationRequest.objects.exists()


def test_a_query_for_no_claims_has_no_empty_array(wallet):
    assert "claims" not in wallet.start(claims=[])[1]["dcql_query"]


def test_a_browser_needs_its_session_and_the_response_code(wallet):
    browser, stranger = Client(), Client()
    request = query(browser.get("/credentials/verifier/start", {"claims": "email"})["Location"])
    stranger.get("/credentials/verifier/start")
    presentation = wallet.bind(only(wallet.badge(), "email"), request)
    way_back = wallet.answer(request, presentation).json()["redirect_uri"]
    cookie = browser.cookies["verifier_transaction"]
    assert cookie["httponly"]
    assert [Client().get(way_back).status_code, stranger.get(way_back).status_code] == [400, 400]
    assert browser.get("/credentials/verifier/done").status_code == 400
    polled = wallet.json("verifier/result", {"transaction_id": cookie.value})
    assert refusal(polled)[1] == "response_code.own"
    assert "demo1@example.com" in Page(browser.get(way_back).text).texts["learned"]
    assert browser.get(way_back).status_code == 400


@pytest.mark.parametrize(
    ("tokens", "check"),
    [
        (lambda bind, badge, license: {"badge": [bind(only(badge, "department"))]}, "query.claims"),
        (lambda bind, badge, license: {"badge": [bind(license)]}, "query.vct"),
        (lambda bind, badge, license: {"other": [bind(badge)]}, "vp_token.form"),
        (lambda bind, badge, license: {"badge": [bind(badge)] * 2}, "vp_token.form"),
        (lambda bind, badge, license: {"badge": ["\0~"]}, "sd_jwt.key_binding"),
    ],
)
def test_the_verifier_holds_a_response_to_its_query(wallet, tokens, check):
    transaction, request = wallet.start()
    license = issue(LICENSE, "demo-user-1", wallet.key.jwk).token
    vp_token = tokens(lambda sd_jwt: wallet.bind(sd_jwt, request), wallet.badge(), license)
    wallet.form("verifier/response", {"vp_token": json.dumps(vp_token), "state": request["state"]})
    assert refusal(wallet.json("verifier/result", transaction))[1] == check


@pytest.mark.parametrize("vp_token", ["eyJ~", '"eyJ~"', '{"badge": "eyJ~"}', None])
def test_a_drafts_vp_token_is_refused_at_once(wallet, vp_token):
    fields = {"vp_token": vp_token, "state": wallet.start()[1]["state"]}
    assert refusal(wallet.form("verifier/response", fields))[1] == "response.form"


@pytest.mark.parametrize("order", [{}, ENCRYPTED])
def test_a_wallets_error_is_acknowledged_and_reported(wallet, order):
    transaction, request = wallet.start(**order)
    fields = {"error": "access_denied", "state": request["state"]}
    assert wallet.form("verifier/response", fields).status_code == 200
    assert "access_denied" in wallet.json("verifier/result", transaction).text


def test_a_signed_request_chains_to_the_anchor_and_echoes_the_wallets_nonce(wallet):
    link = query(wallet.json("verifier/transactions", ENCRYPTED).json()["link"])
    response = wallet.form(link["request_uri"].removeprefix(f"{ISSUER}/"), {"wallet_nonce": "n"})
    assert response["Content-Type"] == "application/oauth-authz-req+jwt"
    [der] = map(base64.b64decode, jwt.get_unverified_header(response.text)["x5c"])
    leaf, pem = (
        x509.load_der_x509_certificate(der),
        wallet.http.get(f"{ISSUER}/verifier/trust-anchor.pem"),
    )
    leaf.verify_directly_issued_by(x509.load_pem_x509_certificate(pem.content))
    request = jwt.decode(response.text, leaf.public_key(), ["ES256"], {"verify_aud": False})
    client_id = f"x509_hash:{encode(hashlib.sha256(der).digest())}"
    assert (link["client_id"], request["client_id"]) == (client_id, client_id)
    assert request["wallet_nonce"] == "n"
    assert "d" not in request["client_metadata"]["jwks"]["keys"][0]


def test_every_instance_makes_the_same_certificate_until_the_keys_rotate(wallet):
    first = keys.verifier().certificate
    keys._certified.cache_clear()
    assert keys.verifier().certificate == first
    keyring.rotate()
    assert keys.verifier().certificate.public_key() != first.public_key()


def test_an_encrypted_response_must_be_for_its_own_request(wallet):
    (transaction, request), (_, other) = wallet.start(**ENCRYPTED), wallet.start(**ENCRYPTED)
    presentation = wallet.bind(only(wallet.badge(), *ASKED), request)
    payload = {"vp_token": {"badge": [presentation]}, "state": request["state"]}
    assert refusal(wallet.answer(request, presentation))[1] == "response.encrypted"
    for fields, check in [
        (encrypted(other, payload), "response.state"),
        (encrypted(other, payload, kid=request["state"]), "response.decrypts"),
        (encrypted(request, payload, kid=wallet.start()[1]["state"]), "response.decrypts"),
        (encrypted(request, payload, enc="A128CBC-HS256"), "response.decrypts"),
        (encrypted(request, payload, zip="DEF"), "response.decrypts"),
        (encrypted(request, [payload]), "response.form"),
    ]:
        assert refusal(wallet.form("verifier/response", fields))[1] == check
    assert wallet.form("verifier/response", encrypted(request, payload)).status_code == 200
    assert tuple(wallet.json("verifier/result", transaction).json()["disclosed"]) == ASKED


@pytest.mark.parametrize("is_for_origin", [True, False])
def test_over_the_dc_api_the_audience_is_the_origin_and_not_the_client_id(wallet, is_for_origin):
    transaction, request = wallet.start(**DC_API)
    assert request["expected_origins"] == [settings.BASE_URL]
    assert not request.keys() & {"state", "response_uri"}
    aud = f"origin:{settings.BASE_URL}" if is_for_origin else request["client_id"]
    data = encrypted(
        request, {"vp_token": {"badge": [wallet.bind(wallet.badge(), request, aud=aud)]}}
    )
    assert refusal(wallet.form("verifier/response", data))[1] == "response.request"
    assert refusal(wallet.json("verifier/result", transaction))[1] == "order.form"
    response = wallet.json("verifier/result", transaction | {"data": data})
    assert response.status_code == (200 if is_for_origin else 400)
