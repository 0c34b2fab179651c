import json
import time
from base64 import urlsafe_b64encode

import jwt
import pytest
from django.urls import path
from hypothesis import given
from hypothesis import strategies as st

from mcp_endpoint import MCPView, Registry
from tests.mcp_endpoint.client import (
    call,
    error,
    handshake,
    initialize,
    modern,
    post,
    reason,
    result,
)
from tests.mcp_endpoint.tokens import BASE_URL, ISSUER, OTHER_KEY, RSA_KEY, bearer, token
from tests.mcp_endpoint.wire.test_bad_input import often

METADATA = "/.well-known/oauth-protected-resource"
POINTER = f'resource_metadata="{BASE_URL}{METADATA}/mcp"'


def listing(value, **options):
    return modern("tools/list", headers=bearer(value), **options)


@pytest.fixture(autouse=True)
def _authorization(configure):
    configure(BASE_URL=BASE_URL, AUTH_ISSUER=ISSUER, AUTH_KEYS="tests.mcp_endpoint.tokens.keys")


def test_every_request_without_a_token_is_pointed_to_the_metadata():
    responses = [
        modern("server/discover"),
        initialize("2025-11-25"),
        post({"jsonrpc": "2.0", "method": "notifications/initialized"}),
        modern("tools/list", headers={"Authorization": "Basic ZGVtbzpkZW1v"}),
        modern("tools/list", path=f"/mcp?access_token={token()}"),
    ]
    for response in responses:
        assert error(response) == (401, 401)
        assert response["WWW-Authenticate"] == f"Bearer {POINTER}"


def test_metadata_names_the_resource_its_issuer_and_its_scopes(echo, client):
    echo(scopes=["write", "read"])
    response = client.get(f"{METADATA}/mcp")
    assert response["Access-Control-Allow-Origin"] == "*"
    assert response.json() == {
        "resource": f"{BASE_URL}/mcp",
        "authorization_servers": [ISSUER],
        "bearer_methods_supported": ["header"],
        "scopes_supported": ["read", "write"],
    }


def test_metadata_exists_only_for_an_endpoint_under_authorization(settings, client):
    responses = [client.get(f"{METADATA}/{rest}") for rest in ("nothing", "mcp/server-card")]
    settings.MCP_ENDPOINT = {}
    for response in [*responses, client.get(f"{METADATA}/mcp")]:
        assert (response.status_code, response.json()) == (404, {"detail": "Not found."})


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"key": RSA_KEY, "alg": "RS256", "header": {"kid": "rsa"}},
        {"header": {"kid": None, "typ": "application/AT+JWT"}},
        {"aud": ["https://other.example", f"{BASE_URL}/mcp/"]},
        {"aud": "HTTPS://Shop.EXAMPLE:443/mcp"},
        {"iat": time.time() + 3600},
    ],
)
def test_access_token_is_accepted_and_the_list_is_private(options):
    assert result(listing(token(**options)))["cacheScope"] == "private"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"header": {"typ": "JWT"}}, "typ must be at+jwt"),
        ({"header": {"typ": None}}, "typ must be at+jwt"),
        ({"key": None, "alg": "none"}, "asymmetric"),
        ({"key": "k" * 32, "alg": "HS256"}, "asymmetric"),
        ({"key": OTHER_KEY}, "signature"),
        ({"header": {"kid": "rsa"}}, "signature"),
        ({"header": {"kid": "\0"}}, "malformed"),
        ({"header": {"crit": ["unknown"], "unknown": 1}}, "token"),
        ({"iss": f"{ISSUER}/"}, f"another issuer: its iss is {ISSUER}/, not {ISSUER}."),
        ({"iss": 'é"\r\n'}, "its iss is ????,"),
        ({"iss": ISSUER[:-1]}, "another issuer"),
        ({"aud": BASE_URL}, f"its aud is {BASE_URL}, not {BASE_URL}/mcp."),
        ({"aud": "http://testserver/mcp"}, "audience"),
        ({"aud": f"{BASE_URL}/MCP"}, "audience"),
        ({"aud": [7, {}]}, "audience"),
        ({"aud": [f"{BASE_URL}/mcp", 7]}, "audience"),
        ({"aud": None}, "must have"),
        ({"exp": None}, "must have"),
        ({"exp": time.time() - 1}, "expired"),
        ({"nbf": time.time() + 3600}, "not valid yet"),
        ({"cnf": {"jkt": "thumbprint"}}, "bound to a key"),
        ({"padding": "x" * 16_384}, "16 KiB"),
    ],
)
def test_any_other_token_is_refused_with_its_cause(options, cause):
    response = listing(token(**options))
    assert error(response) == (401, 401)
    assert cause in reason(response)
    challenge = f'Bearer error="invalid_token", error_description="{reason(response)}", {POINTER}'
    assert response["WWW-Authenticate"] == challenge


@given(
    st.fixed_dictionaries({"typ": often("at+jwt"), "alg": often("ES256"), "kid": often("ec")}),
    st.sampled_from([".e30.AAAA", "..", ".é.", ""]),
)
def test_arbitrary_token_is_refused(header, rest):
    segment = urlsafe_b64encode(json.dumps(header).encode()).decode().rstrip("=")
    assert error(listing(segment + rest)) == (401, 401)


def test_deeply_nested_token_is_refused():
    assert error(listing(urlsafe_b64encode(b"[" * 9000).decode() + ".e30.AAAA")) == (401, 401)


def test_tool_gets_the_claims_and_never_the_token(registry, caplog, settings):
    # This middleware fills request.headers before the view runs.
    settings.MIDDLEWARE = [f"{__name__}.read_headers"]
    caplog.set_level("DEBUG")

    @registry.tool()
    def whoami(call):
        seen = f"{call!r} {call.request.META} {call.request.headers}"
        return {"sub": call.claims["sub"], "seen": seen}

    value = token()
    found = result(call("whoami", headers={"Authorization": f"bearer  {value}"}))
    assert found["structuredContent"]["sub"] == "demo"
    assert value not in found["structuredContent"]["seen"] + caplog.text


def read_headers(get_response):
    return lambda request: request.headers and get_response(request)


@pytest.mark.parametrize("era", [modern, handshake])
@pytest.mark.parametrize(
    "granted", [None, "read", "read writer", ["read", ["write"]], {"write": 1}]
)
def test_missing_scope_is_a_challenge_for_all_that_the_tool_needs(era, granted, echo):
    echo(scopes=["read", "write"])
    response = call("echo", headers=bearer(token(scope=granted)), era=era)
    assert error(response) == (403, 403)
    challenge = f'Bearer error="insufficient_scope", scope="read write", {POINTER}'
    assert response["WWW-Authenticate"] == challenge
    assert result(call("echo", headers=bearer(token(scope="write more read")), era=era))


@pytest.mark.parametrize("claim", ["scope", "scp"])
@pytest.mark.parametrize("granted", ["write more read", ["write", "read"]])
def test_scopes_are_read_from_either_claim_in_either_form(claim, granted, echo):
    echo(scopes=["read", "write"])
    assert result(call("echo", headers=bearer(token(**{claim: granted}))))


@pytest.mark.parametrize("headers", [None, bearer("stale")])
def test_401_names_the_scopes_to_ask_for(headers, echo):
    echo(scopes=["write", "read"])
    assert f'scope="read write", {POINTER}' in call("echo", headers=headers)["WWW-Authenticate"]


@pytest.mark.parametrize("address", ["/mcp", "/mcp/"])
def test_metadata_names_the_very_address_that_was_called(address, client):
    pointer = modern("tools/list", path=address)["WWW-Authenticate"].split('"')[1]
    resource = client.get(pointer.removeprefix(BASE_URL)).json()["resource"]
    assert resource == BASE_URL + address
    assert result(listing(token(aud=resource), path=address))


def unreachable_keys(kid):
    raise jwt.PyJWKClientConnectionError("down")


def test_failure_to_get_keys_is_not_blamed_on_the_token(configure):
    configure(AUTH_KEYS=f"{__name__}.unreachable_keys")
    assert error(listing(token())) == (500, -32603)


def test_scopes_are_fixed_when_they_are_declared(echo):
    scopes = ["read"]
    echo(scopes=scopes)
    scopes.clear()
    assert error(call("echo", headers=bearer(token()))) == (403, 403)


def is_revoked(claims):
    return claims["jti"] == "revoked"


def test_site_can_say_that_a_token_was_revoked(configure):
    configure(AUTH_REVOKED=f"{__name__}.is_revoked")
    assert result(listing(token(jti="live")))
    assert reason(listing(token(jti="revoked"))) == "The token was revoked."


def test_token_for_one_endpoint_does_not_open_another(mount, client):
    mount(path("staff/mcp", MCPView.as_view(registry=Registry())))
    resource = client.get(f"{METADATA}/staff/mcp").json()["resource"]
    assert resource == f"{BASE_URL}/staff/mcp"
    assert error(listing(token(), path="/staff/mcp")) == (401, 401)
    assert error(listing(token(aud=resource))) == (401, 401)
    assert result(listing(token(aud=resource), path="/staff/mcp"))


def test_site_can_supply_its_own_verifier(configure, registry):
    configure(AUTH_VERIFIER="tests.mcp_endpoint.tokens.verify_opaque")
    registry.tool(name="claims", scopes=["read"])(lambda call: call.claims)
    claims = result(call("claims", headers=bearer("opaque")))["structuredContent"]
    assert claims == {"sub": "demo", "aud": f"{BASE_URL}/mcp", "scope": "read"}
    assert error(listing(token())) == (401, 401)


def test_card_and_preflight_need_no_token(client):
    assert client.get("/mcp/server-card").status_code == 200
    asking = {"Origin": BASE_URL, "Access-Control-Request-Method": "POST"}
    assert client.options("/mcp", headers=asking).status_code == 200
    refused = modern("tools/list", headers={"Origin": BASE_URL})
    assert "WWW-Authenticate" in refused["Access-Control-Expose-Headers"]
