import json
import logging
import subprocess
import sys
from datetime import timedelta

import jsonschema
import jwt
import pytest
from django.apps import apps
from django.core.signals import request_finished, request_started
from django.db import connection
from django.utils import timezone
from drf_spectacular.generators import SchemaGenerator
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from catalog.models import Flow, Protocol
from soup.idp.models import RefreshToken, Registration, RunRegistration
from soup.idp.tokens import issuing
from soup.runs import models
from tests.servers import environment
from tests.soup.idp.client import App, ok
from tests.soup.runs import wire

ORDER = {"protocolId": "oauth2", "flowId": "authorization_code"}


@pytest.mark.parametrize("variant", [None, "forged_state", "replayed_code"])
def test_a_run_is_read_back_as_it_was_returned_and_as_the_schema_says(post, client, variant):
    created = post(ORDER | {"variant": variant})
    assert client.get(created["Location"]).json() == created.json()
    operation = SchemaGenerator().get_schema(public=True)["paths"]["/api/runs/"]["post"]
    described = operation["responses"]["201"]["content"]["application/json"]["schema"]
    jsonschema.validate(created.json(), described)


def test_a_run_starts_without_the_final_slash(client):
    assert client.post("/api/runs", ORDER, "application/json").json()["outcome"] == "completed"


def test_a_runs_token_works_outside_the_run(start, client):
    token = wire.token(start("oauth2/token_introspection", user="demo-user-2"), "access_token")
    response = client.get("/idp/api/orders", headers={"Authorization": f"Bearer {token}"})
    assert response.json()["orders"] == [{"id": "order-3", "item": "Miso soup"}]


def test_ids_are_forgiven_their_case_and_hyphens(start):
    run = start(" OAuth2/Authorization-Code", " Forged-State ")
    assert (run["flowId"], run["variant"]) == ("authorization_code", "forged_state")


@pytest.mark.parametrize("user", ["demo-user-2", " Demo-User-2\n", "Demo2@example.com"])
@pytest.mark.parametrize("scope", ["openid email", "email", ' "openid, email"', "email+email%20"])
def test_inputs_reach_the_tokens_however_they_are_typed(start, user, scope):
    run = start("oidc/oidc_authorization_code", user=user, scope=scope)
    assert run["inputs"] == {"user": "demo-user-2", "scope": "openid email"}
    claims = wire.claims(wire.token(run, "id_token"))
    assert (claims["sub"], claims["email"]) == ("demo-user-2", "demo2@example.com")
    assert "name" not in claims


@pytest.mark.parametrize("scope", ["", "invoices.read", "openid email orders.read"])
@pytest.mark.parametrize(
    "flow", ["authorization_code_pkce", "refresh_token", "token_introspection", "dpop"]
)
def test_any_scope_that_exists_completes(start, flow, scope):
    run = start(f"oauth2/{flow}", scope=scope)
    assert run["outcome"] == "completed"
    assert wire.claims(wire.token(run, "access_token"))["scope"] == (scope or "orders.read")


def test_a_scope_that_does_not_exist_gets_the_providers_refusal(start):
    run = start("oauth2/authorization_code", scope="everything")
    assert (run["outcome"], run["endedBy"]["error"]) == ("failed", "invalid_scope")


@pytest.mark.parametrize("flow", ["private_key_jwt", "jwt_bearer", "signed_request_object", "dpop"])
def test_the_client_signs_with_the_chosen_key(start, flow):
    run = start(f"oauth2/{flow}", alg="ed25519")
    assert run["outcome"] == "completed"
    own = [t["value"] for t in run["tokens"] if not t["name"].endswith("_token")]
    assert {jwt.get_unverified_header(token)["alg"] for token in own} == {"Ed25519"}


def test_the_mcp_inputs_reach_the_endpoint(start):
    run = start("mcp/mcp_legacy_handshake", query="passkey autofill", revision="2025-06-18")
    call = run["exchanges"][-1]
    assert call["request"]["headers"]["MCP-Protocol-Version"] == "2025-06-18"
    assert "passkey_autofill" in call["response"]["body"]


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (ORDER | {"flowId": "transaction_tokens"}, 422, "has no runner"),
        (ORDER | {"flowId": "dpopp"}, 404, "dpop"),
        (ORDER | {"protocolId": "\0" * 100_000}, 404, "no protocol"),
        (ORDER | {"variant": "x" * 100_000}, 400, "It has: forged_state, "),
        (ORDER | {"variant": "wrong_verifier"}, 400, "no variant 'wrong_verifier'"),
        (ORDER | {"variant": 1}, 400, "$.variant"),
        (ORDER | {"inputs": {"redirect_uri": "x"}}, 400, "It has: user, scope."),
        (ORDER | {"inputs": {"user": "root"}}, 400, "one of: demo-user-1, demo-user-2"),
        (ORDER | {"inputs": {"scope": "a\0"}}, 400, "control character"),
        (ORDER | {"inputs": {"scope": "a" * 101}}, 400, "over 100 characters"),
        (ORDER | {"inputs": {"scope": ["a"]}}, 400, "Expected `str`"),
        (ORDER | {"inputs": {"scope": "\ud800"}}, 400, "JSON"),
        (ORDER | {"inputs": "scope"}, 400, "$.inputs"),
        (ORDER | {"x" * 100_000: 1}, 400, "unknown field"),
        ({"protocolId": "oauth2"}, 400, "flowId"),
        ([], 400, "Expected `object`"),
        ("", 400, "protocolId"),
        pytest.param("[" * 100_000, 400, "JSON", id="deep"),
    ],
)
def test_a_bad_order_gets_a_short_reason_and_stores_nothing(post, body, status, says):
    response = post(body)
    assert response.status_code == status
    assert says in response.json()["detail"]
    assert len(response.content) < 1000
    assert not models.StoredRun.objects.exists()


@pytest.mark.parametrize(
    ("flow", "name"),
    [
        ("oauth2/signed_request_object", "scope"),
        ("oidc/oidc_implicit", "scope"),
        ("oauth2/dynamic_registration", "client_name"),
        ("mcp/mcp_tool_call", "query"),
    ],
)
@hypothesis_settings(max_examples=12)
@given(text=st.text(max_size=100))
def test_any_text_is_refused_or_run_and_shown(post, client, flow, name, text):
    protocol_id, flow_id = flow.split("/")
    response = post({"protocolId": protocol_id, "flowId": flow_id, "inputs": {name: text}})
    assert response.status_code in (201, 400)
    if run := response.status_code == 201 and response.json():
        assert run["outcome"] == "completed" or run["endedBy"]["error"] == "invalid_scope"
        assert client.get(run["url"]).status_code == 200


@pytest.mark.parametrize("model", [Flow, Protocol])
def test_a_draft_cannot_be_run_even_by_an_admin(post, client, admin_user, model):
    client.force_login(admin_user)
    model.objects.update(draft=True)
    assert post(ORDER).status_code == client.post("/runs/", ORDER).status_code == 404
    preview = client.get("/protocols/oauth2/authorization_code/")
    assert preview.status_code == 200
    assert 'action="/runs/"' not in preview.text


def test_a_run_has_nothing_of_the_visitors_and_gives_them_no_cookie(post, client):
    client.cookies.load({"idp_session": "visitors-own", "sessionid": "visitors-own"})
    names = ("Authorization", "User-Agent", "Referer", "X-Forwarded-For")
    response = post(ORDER, headers=dict.fromkeys(names, "visitors-own"))
    assert response.json()["outcome"] == "completed"
    assert "visitors-own" not in response.text
    assert not response.cookies


def test_cookies_stay_in_their_own_browser(start):
    run = start("oidc/oidc_userinfo", "substituted_token")
    paths = [e["request"]["url"] for e in run["exchanges"] if "Cookie" in e["request"]["headers"]]
    assert [path.rpartition("/")[2] for path in paths] == ["consent", "consent"]


def test_a_run_logs_no_token(start, caplog):
    caplog.set_level(logging.DEBUG)
    run = start("oidc/rp_initiated_logout", "unregistered_redirect_uri")
    assert caplog.text
    assert [token["name"] for token in run["tokens"] if token["value"] in caplog.text] == []


def test_inner_requests_leave_the_visitors_request_and_transaction_alone(start, monkeypatch):
    signals, depths, issue = [], [], issuing.issue

    def note(signal, **kwargs):
        signals.append(signal)

    def issue_and_note(*args, **kwargs):
        depths.append(len(connection.atomic_blocks))
        return issue(*args, **kwargs)

    monkeypatch.setattr(issuing, "issue", issue_and_note)
    request_started.connect(note)
    request_finished.connect(note)
    start("oauth2/authorization_code")
    assert signals == [request_started, request_finished]
    assert depths == [len(connection.atomic_blocks)]


def test_the_form_and_the_api_share_a_limit_that_inner_requests_do_not_use(post, client, configure):
    configure(RATE_LIMIT="3/minute")
    assert [post(ORDER).json()["outcome"] for _ in range(2)] == ["completed"] * 2
    assert client.post("/runs/", ORDER).status_code == 303
    for refused in (post(ORDER), client.post("/runs/", ORDER)):
        assert (refused.status_code, int(refused["Retry-After"]) > 0) == (429, True)
    assert models.StoredRun.objects.count() == 3
    assert client.get("/idp/.well-known/openid-configuration").status_code == 200


def test_a_run_expires_after_seven_days_and_the_next_one_removes_it(start, client, monkeypatch):
    run, now = start("oidc/oidc_discovery"), timezone.now()
    addresses = [run["url"], run["harUrl"], f"/api/runs/{run['id']}/"]
    for age, status in ((timedelta(days=7, minutes=-1), 200), (timedelta(days=7, hours=1), 404)):
        monkeypatch.setattr(timezone, "now", lambda age=age: now + age)
        assert [client.get(address).status_code for address in addresses] == [status] * 3
    start("oidc/oidc_discovery")
    assert models.StoredRun.objects.count() == 1


def test_the_oldest_runs_make_room(start, client, monkeypatch):
    monkeypatch.setattr(models.StoredRun, "MAX_ROWS", 2)
    runs = [start("oidc/oidc_discovery") for _ in range(3)]
    assert [client.get(run["url"]).status_code for run in runs] == [404, 200, 200]


def test_runs_never_push_out_what_a_person_holds(start, monkeypatch):
    for model in apps.get_app_config("idp").get_models():
        monkeypatch.setattr(model, "MAX_ROWS", model.MAX_ROWS and 3)
    app = App.register(grant_types=["authorization_code", "refresh_token"])
    held, code = app.tokens()["refresh_token"], app.authorize()["code"]
    for _ in range(4):
        for flow in ("oauth2/signed_request_object", "oauth2/refresh_token"):
            assert start(flow)["outcome"] == "completed"
    assert (Registration.objects.count(), RunRegistration.objects.count()) == (1, 3)
    assert RefreshToken.objects.filter(pool="runs").count() == 3
    # Adding rows of their own must not make the person's older ones look like the surplus.
    App.register()
    ok(app.refresh(held))
    ok(app.redeem(code))


def test_a_runs_client_works_outside_the_run(start, client):
    registered = json.loads(start("oauth2/private_key_jwt")["exchanges"][0]["response"]["body"])
    manager = {"Authorization": f"Bearer {registered['registration_access_token']}"}
    read = client.get(registered["registration_client_uri"], headers=manager)
    assert ok(read)["client_id"] == registered["client_id"]


@pytest.mark.parametrize(
    "run_id", ["unknown", "%00", "%ED%A0%80", pytest.param("a" * 5000, id="a")]
)
def test_an_unknown_run_is_not_found(client, run_id):
    assert client.get(f"/runs/{run_id}/").status_code == 404
    assert "detail" in client.get(f"/api/runs/{run_id}/").json()


@pytest.mark.slow
def test_start_up_imports_no_runner(tmp_path):
    script = "import django, sys; django.setup(); print(*sys.modules)"
    env = environment(tmp_path, DJANGO_SETTINGS_MODULE="soup.settings")
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert "soup.runs.registry" in printed
    assert "soup.runs.runners." not in printed
