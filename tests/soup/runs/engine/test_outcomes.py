"""An outcome follows from what happened, so breaking the provider changes it."""

import pytest

from mcp_endpoint.functions import arguments
from mcp_endpoint.http import mirroring
from soup.idp import access, dpop, metadata
from soup.idp.clients.jwts import ClientJWT
from soup.idp.errors import OAuthError
from soup.idp.grants import credentials
from soup.idp.grants.pkce import PKCE
from soup.idp.site_issuer import site_issuer
from soup.idp.tokens import revocation
from soup.keys import keyring


def allow(*args, **kwargs):
    return True


@pytest.mark.parametrize(
    ("flow", "variant", "owner", "check"),
    [
        ("oauth2/dpop", "stolen_token", dpop, "require_key"),
        ("oauth2/dpop", "replayed_proof", ClientJWT, "spend"),
        ("oauth2/private_key_jwt", "wrong_key", ClientJWT, "check_signature"),
        ("oauth2/private_key_jwt", "wrong_audience", ClientJWT, "check_audience"),
        ("oauth2/jwt_bearer", "expired_assertion", ClientJWT, "check_times"),
        ("oauth2/signed_request_object", "tampered_request", ClientJWT, "check_signature"),
        ("oauth2/authorization_code", "replayed_code", credentials, "_refuse_reuse"),
        ("oauth2/refresh_token", "reused_refresh_token", credentials, "_refuse_reuse"),
        ("oauth2/token_introspection", "revoked_token", revocation, "revoke"),
        ("mcp/mcp_tool_call", "mismatched_name", mirroring, "check_standard"),
    ],
)
def test_an_attack_that_gets_through_is_a_failure(
    start, client, monkeypatch, flow, variant, owner, check
):
    monkeypatch.setattr(owner, check, allow)
    run = start(flow, variant)
    assert (run["outcome"], run["endedBy"]) == ("failed", None)
    page = client.get(run["url"]).text
    assert "Nothing stopped" in page
    assert "Stopped here" not in page


def test_the_explanation_is_the_servers_own(start, monkeypatch):
    def refuse(verifier, challenge):
        raise OAuthError("pkce.verifier", "invalid_grant", "That is cold soup.")

    monkeypatch.setitem(PKCE.CODE_CHALLENGE_METHODS, "S256", refuse)
    run = start("oauth2/authorization_code_pkce", "wrong_verifier")
    assert run["endedBy"] == {
        "step": "check_verifier",
        "error": "invalid_grant",
        "description": "That is cold soup.",
    }


def test_the_same_words_from_another_check_stop_nothing(start, monkeypatch):
    def refuse(verifier, challenge):
        raise OAuthError(
            "other", "invalid_grant", "The code_verifier does not hash to the code_challenge."
        )

    monkeypatch.setitem(PKCE.CODE_CHALLENGE_METHODS, "S256", refuse)
    assert start("oauth2/authorization_code_pkce", "wrong_verifier")["outcome"] == "failed"


def test_a_tool_that_breaks_is_not_taken_for_one_that_checked_its_arguments(start, monkeypatch):
    monkeypatch.setattr(arguments, "validate", allow)
    monkeypatch.setattr(arguments, "convert", lambda given, shape: given)
    run = start("mcp/mcp_legacy_handshake", "invalid_argument")
    assert (run["outcome"], run["endedBy"]["error"]) == ("failed", "isError")


def test_a_what_if_that_another_check_ends_is_a_failure(start, monkeypatch):
    monkeypatch.setattr(revocation, "is_revoked", allow)
    run = start("oauth2/authorization_code_pkce", "wrong_verifier")
    assert (run["outcome"], run["endedBy"]["step"]) == ("failed", "token_request")
    assert "not at the check that this what-if tests" in run["explanation"]


def test_the_foreseen_refusal_does_not_count_before_the_attack(start, monkeypatch):
    def always_a_replay(self, issuer, signer):
        raise self.refusal("replay", "is a replay")

    monkeypatch.setattr(ClientJWT, "spend", always_a_replay)
    assert start("oauth2/private_key_jwt", "replayed_assertion")["outcome"] == "failed"


@pytest.mark.parametrize(
    ("flow", "variant"),
    [
        ("oauth2/token_revocation", None),
        ("oauth2/refresh_token", None),
        ("oauth2/authorization_code", "replayed_code"),
    ],
)
def test_a_token_that_should_be_dead_and_works_is_a_failure(start, monkeypatch, flow, variant):
    monkeypatch.setattr(revocation, "revoke", allow)
    run = start(flow, variant)
    assert run["outcome"] == "failed"
    assert "should have been refused" in run["explanation"]


def test_the_client_really_verifies_the_id_token(start, monkeypatch):
    (key,) = [key for key in keyring.jwks()["keys"] if key["kty"] == "RSA"]
    other = key | {"n": key["n"][:20] + key["n"][20:40][::-1] + key["n"][40:]}
    monkeypatch.setattr(keyring, "jwks", lambda: {"keys": [other]})
    run = start("oidc/oidc_authorization_code")
    assert (run["outcome"], run["endedBy"]["step"]) == ("failed", "validate_id_token")
    assert [check["passed"] for check in run["checks"]] == [True, True, True, False]


@pytest.mark.parametrize(
    "url",
    [
        "http://testserver/idp/jwks.json",
        "{base}@testserver/idp/jwks.json",
        "{base}/admin/",
        "{base}/idp/../admin/",
        "{base}/api/runs/",
        "{base}/nothing",
    ],
)
def test_a_run_requests_nothing_but_the_provider_and_mcp(start, monkeypatch, settings, caplog, url):
    document = metadata.document(site_issuer()) | {"jwks_uri": url.format(base=settings.BASE_URL)}
    monkeypatch.setattr(metadata, "document", lambda issuer: document)
    run = start("oidc/oidc_discovery")
    assert (run["outcome"], len(run["exchanges"])) == ("failed", 1)
    assert "A run may not request" in caplog.text


def test_a_server_error_is_recorded_as_a_failure(start, client, monkeypatch):
    client.raise_request_exception = False
    monkeypatch.setattr(access, "settle", None)
    run = start("oauth2/client_credentials")
    assert (run["outcome"], run["endedBy"]["error"]) == ("failed", "HTTP 500")
    assert "Failed here" in client.get(run["url"]).text
