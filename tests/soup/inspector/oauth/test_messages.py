import hashlib
import json
from urllib.parse import quote

import pytest

from tests.soup.inspector.messages import ASKED, CALLBACK, VERIFIER, authorize, form
from tests.soup.inspector.results import faults, finding, inspect, step
from tests.soup.inspector.tokens import OTHER_EC_KEY, PEM, jwk, segment, signed

pytestmark = pytest.mark.django_db
NO_PKCE = {"code_challenge": None, "code_challenge_method": None}
ISSUER = "https://id.example"
IDENTITY = {"iss": ISSUER, "sub": "u", "aud": "app", "exp": 2**32, "iat": 1, "nonce": "n-1"}


@pytest.mark.parametrize(
    ("changes", "codes"),
    [
        ({}, ""),
        ({"state": None, "nonce": None}, ""),
        (NO_PKCE, "pkce_missing"),
        (NO_PKCE | {"state": None, "nonce": None}, "pkce_missing state_missing nonce_missing"),
        ({"code_challenge_method": "plain"}, "pkce_plain"),
        ({"code_challenge_method": None}, "pkce_plain"),
        ({"code_challenge_method": "s256"}, "pkce_invalid"),
        ({"code_challenge": ASKED["code_challenge"] + "="}, "pkce_invalid"),
        ({"response_type": "token"}, "implicit_grant"),
        ({"response_type": "id_token", "nonce": None}, "nonce_required"),
        ({"response_type": "code id_token", "response_mode": "query"}, "token_in_url"),
        ({"response_type": "code,token"}, "parameter_invalid"),
        ({"response_type": None}, "type_missing"),
        ({"response_type": "code id_token", "scope": "name"}, "openid_missing"),
        ({"client_id": None}, "parameter_missing"),
        ({"client_secret": "s"}, "secret_exposed"),
        ({"scope": "openid,email"}, "parameter_invalid"),
        ({"prompt": "none login"}, "parameter_invalid"),
        *(({"redirect_uri": uri}, "") for uri in ["http://127.0.0.1:80/", "com.example.app:/cb"]),
        *(
            ({"redirect_uri": uri}, "redirect_uri_unsafe")
            for uri in [
                "http://app.example/cb",
                "http://localhost.evil.example/cb",
                "https://*.example/cb",
                "https://app.example@evil.example/",
                "https://app.example/cb/../open",
                "https://app.example/cb?next=https://evil.example",
                "javascript:alert(1)",
                "myapp://cb",
            ]
        ),
        *(
            ({"redirect_uri": uri}, "redirect_uri_invalid")
            for uri in ["/cb", f"{CALLBACK}#a", quote(CALLBACK, safe="")]
        ),
    ],
    ids=str,
)
def test_an_authorization_request_is_held_to_its_rules(changes, codes):
    result = inspect(authorize(**changes))
    assert (result["kind"], faults(result)) == ("authorization_request", set(codes.split()))
    assert all("reference" in each for each in result["findings"])


def test_a_weakness_is_the_summary_and_cites_rfc_9700():
    result = inspect(authorize(**NO_PKCE))
    assert result["summary"].startswith('An OpenID Connect authorization request from "app". There')
    cited = finding(result, "pkce_missing")["reference"]
    assert cited["url"] == "https://www.rfc-editor.org/rfc/rfc9700#section-2.1.1"


@pytest.mark.parametrize(
    ("changes", "flow"),
    [
        ({}, "oidc/oidc_authorization_code"),
        ({"scope": "a"}, "oauth2/authorization_code_pkce"),
        (NO_PKCE | {"scope": "a"}, "oauth2/authorization_code"),
        ({"response_type": "token"}, "oauth2/implicit"),
        ({"response_type": "id_token code"}, "oidc/oidc_hybrid"),
        ({"request_uri": "urn:x"}, "oauth2/pushed_authorization"),
    ],
    ids=str,
)
def test_a_request_links_to_its_own_flow(changes, flow):
    assert step(inspect(authorize(**changes))) == f"{flow}/authorization_request"


def test_a_request_object_is_checked_as_the_request():
    request = signed(ASKED | {"code_challenge_method": "plain"})
    result = inspect(f"https://id.example/authorize?client_id=app&request={request}", key=PEM)
    assert faults(result) == {"pkce_plain"}
    assert result["parts"][0]["signature"]["verified"]


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (f"{CALLBACK}?error=login_required&state=s", "authorization_response", "hidden iframe"),
        (f"{CALLBACK}#error=access_denied", "authorization_response", "Usual causes"),
        ({"error": "invalid_grant"}, "oauth_error", "It was redeemed twice"),
        ({"error": "x", "error_description": "AADSTS50011: no"}, "oauth_error", "behind a proxy"),
        ('WWW-Authenticate: Bearer error="insufficient_scope"', "oauth_error", "scope"),
        (
            'HTTP/1.1 401 No\nWWW-Authenticate: Bearer error="invalid_token"',
            "oauth_error",
            "causes",
        ),
        ("Sorry. AADSTS50011: The redirect URI differs", "oauth_error", "behind a proxy"),
        ({"error": "made_up"}, "oauth_error", "The catalog lacks it"),
    ],
    ids=str,
)
def test_an_error_comes_with_its_causes(text, kind, cause):
    result = inspect(text)
    assert (result["kind"], faults(result)) == (kind, {"oauth_error"})
    assert cause in finding(result, "oauth_error")["message"]


def redeem(options="", **changes):
    fields = {"grant_type": "authorization_code", "code": "c", "code_verifier": VERIFIER}
    return f"curl {ISSUER}/token {options} -d '{form(fields, **changes)}'"


def tokens(**claims):
    access = signed({"aud": "api", "scope": "a"})
    return {"access_token": access, "token_type": "Bearer", "id_token": signed(IDENTITY | claims)}


def call_api(bound_to="", **claims):
    members = {name: jwk()[name] for name in ("crv", "kty", "x", "y")}
    own = segment(hashlib.sha256(json.dumps(members, separators=(",", ":")).encode()).digest())
    token = signed({"cnf": {"jkt": bound_to or own}})
    ath = segment(hashlib.sha256(token.encode()).digest())
    claims = {"jti": "j", "htm": "GET", "htu": f"{ISSUER}/api", "iat": 1, "ath": ath} | claims
    proof = signed(claims, typ="dpop+jwt", jwk=jwk())
    return f"curl '{ISSUER}/api?a=1' -H 'Authorization: DPoP {token}' -H 'DPoP: {proof}'"


DISCOVERY = {
    "issuer": ISSUER,
    "authorization_endpoint": f"{ISSUER}/authorize",
    "response_types_supported": ["code"],
    "code_challenge_methods_supported": ["S256"],
}
WELL_KNOWN = "curl https://other.example/.well-known/oauth-authorization-server\n"
OFFER = {"credential_issuer": ISSUER, "credential_configuration_ids": ["a"]}
PRE = "urn:ietf:params:oauth:grant-type:pre-authorized_code"
PRESENT = "openid4vp://?client_id=a&response_type=vp_token&dcql_query=%7B%22credentials%22:1%7D"
AT_HASH = segment(hashlib.sha256(b"opaque").digest()[:16])
CASES = {
    "authorization_response": [
        (f"{CALLBACK}?code=c&state=s&iss={ISSUER}", {"issuer": ISSUER}, ""),
        (f"{CALLBACK}?code=c&iss=https://evil.example", {"issuer": ISSUER}, "issuer_mismatch"),
        (f"{CALLBACK}?code=c&code=d", {}, "parameter_repeated"),
        ("https://app.example/#/callback?code=c&state=s", {}, ""),
        (f"{CALLBACK}#access_token=t&token_type=Bearer", {}, "implicit_grant"),
        (f"{CALLBACK}?id_token={signed(IDENTITY)}&state=s", {}, "token_in_url"),
        (f"{CALLBACK}#code=c&id_token={signed(IDENTITY | {'c_hash': 'x'})}", {}, "hash_mismatch"),
    ],
    "token_request": [
        (redeem(), {}, ""),
        (redeem(code=None), {}, "parameter_missing"),
        (redeem(code_verifier=None), {}, "pkce_missing"),
        (redeem(code_verifier="short"), {}, "pkce_invalid"),
        (redeem(code="4%2Fa"), {}, "encoded_twice"),
        (redeem("-G"), {}, "token_request_invalid"),
        (redeem("-H 'Content-Type: application/json'"), {}, "token_request_not_form"),
        (redeem("-u app:s", client_secret="s"), {}, "parameter_invalid"),
        (redeem(client_assertion="a"), {}, "parameter_invalid"),
        (redeem(client_assertion="a", client_assertion_type="urn:other"), {}, ""),
        (redeem(grant_type="code"), {}, "parameter_invalid"),
        ("grant_type=password&username=u&password=p", {}, "password_grant"),
    ],
    "token_response": [
        (tokens(), {"key": PEM, "issuer": None, "audience": "app", "nonce": "n-1"}, ""),
        (tokens(), {"audience": "api"}, "audience_mismatch"),
        (tokens(), {"nonce": "n-2"}, "nonce_mismatch"),
        (tokens(), {"key": jwk(OTHER_EC_KEY)}, "signature_invalid"),
        (tokens(exp=5), {}, "expired"),
        (tokens(at_hash=AT_HASH) | {"access_token": "opaque"}, {}, ""),
        (tokens(at_hash=AT_HASH), {}, "hash_mismatch"),
        (tokens() | {"expires_in": "3599"}, {}, "token_response_invalid"),
        (tokens() | {"access_token": signed(IDENTITY)}, {}, "token_misused"),
        (
            tokens() | {"access_token": signed(IDENTITY), "issued_token_type": "urn:id_token"},
            {},
            "",
        ),
    ],
    "jwt": [
        (call_api(), {}, ""),
        (call_api(htu="https://ID.example:443/api"), {}, ""),
        (call_api(htu=f"{ISSUER}/api?a=1"), {}, "dpop_url"),
        (call_api(htm="POST"), {}, "dpop_invalid"),
        (call_api(htu=ISSUER), {}, "dpop_invalid"),
        (call_api(ath="x"), {}, "dpop_invalid"),
        (call_api(bound_to="another"), {}, "dpop_invalid"),
    ],
    "server_metadata": [
        (DISCOVERY, {"issuer": ISSUER}, ""),
        (DISCOVERY, {"issuer": f"{ISSUER}/"}, "issuer_mismatch"),
        (WELL_KNOWN + json.dumps(DISCOVERY), {}, "issuer_elsewhere"),
        (DISCOVERY | {"issuer": f"{ISSUER}/{{tenantid}}"}, {}, "issuer_template"),
        (DISCOVERY | {"jwks_uri": "http://id.example"}, {}, "insecure_endpoint"),
        (DISCOVERY | {"code_challenge_methods_supported": ["plain"]}, {}, "pkce_not_advertised"),
        (DISCOVERY | {"userinfo_endpoint": ISSUER}, {}, "parameter_missing"),
    ],
    "credential_offer": [
        (f"openid-credential-offer://?credential_offer={quote(json.dumps(OFFER))}", {}, ""),
        (f"openid-credential-offer://?credential_offer={json.dumps(OFFER)}", {}, ""),
        ("openid-credential-offer://?credential_offer_uri=https://id.example/1", {}, ""),
        (OFFER | {"grants": {PRE: {"pre-authorized_code": "c"}}}, {}, "offer_unprotected"),
        ({"credential_issuer": ISSUER}, {}, "parameter_missing"),
    ],
    "presentation_request": [
        (f"{PRESENT}&nonce=n", {}, ""),
        (PRESENT, {}, "parameter_missing"),
        (f"{PRESENT}&nonce=n&response_uri=a&redirect_uri=b", {}, "parameter_invalid"),
        (f"{PRESENT}&nonce=n&client_id_scheme=did", {}, "draft_syntax"),
    ],
    "oauth_message": [
        (f"{ISSUER}/logout?id_token_hint={signed(IDENTITY | {'exp': 5})}", {}, ""),
        ({"device_code": "d", "user_code": "u"}, {}, ""),
        (f"curl {ISSUER}/api -H 'Authorization: Bearer opaque'", {}, ""),
    ],
}
ALL = [(kind, *case) for kind, cases in CASES.items() for case in cases]


@pytest.mark.parametrize(
    ("kind", "text", "expected", "codes"), ALL, ids=[f"{case[0]} {case[3]}" for case in ALL]
)
def test_each_fault_is_found_and_no_other(kind, text, expected, codes):
    result = inspect(text, **expected)
    assert (result["kind"], faults(result)) == (kind, set(codes.split()))


def test_secrets_are_not_repeated():
    result = inspect(redeem("-u app:hunter2", client_secret="hunter2", password="hunter2"))
    assert "hunter2" not in json.dumps(result)
    assert result["decoded"]["Authorization"] == "Basic app:(hidden)"
