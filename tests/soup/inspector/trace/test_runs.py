"""The HAR files of the sandbox's own runs."""

import json

import pytest

from catalog import queries
from soup.runs import har
from soup.runs.execute import execute
from tests.soup.inspector.results import faults, inspect, step
from tests.soup.runs import wire

pytestmark = pytest.mark.django_db
# The run's own flow is then named too, further down.
NEAR_TWINS = {
    # UserInfo is the end of the sign-in that it follows.
    "oidc/oidc_userinfo": "oidc/oidc_authorization_code",
    # Both runs push the same event.
    "ssf/ssf_push_delivery": "ssf/caep_session_revoked",
    # Its sign-in names the MCP server as its resource.
    "mcp/mcp_authorization": "oauth2/resource_indicators",
}
# On the wire, each is the other flow.
SAME_MESSAGES = {
    "oauth2/backend_for_frontend": "oauth2/authorization_code_pkce",
    "oauth2/browser_app": "oauth2/authorization_code_pkce",
    "oauth2/fapi2_security_profile": "oauth2/dpop",
    # The API's checks send nothing, so the sign-in before them is all that shows.
    "oauth2/jwt_access_token": "oidc/oidc_authorization_code",
    "oauth2/mutual_tls": "oauth2/client_credentials",
    "oauth2/native_app": "oauth2/authorization_code_pkce",
    # A trace keeps its grant, but not the bodies of its polls.
    "oid4vci/oid4vci_deferred_issuance": "oid4vci/oid4vci_pre_authorized",
    # It ends with a sign-in, to show the pairwise sub.
    "oidc/oidc_registration": "oidc/oidc_authorization_code",
}
# Their own messages are not HTTP, or are not about identity.
UNSEEN = (
    "http_signatures/",
    "mcp/mcp_d",
    "mcp/mcp_l",
    "mcp/mcp_t",
    "oid4vp/oid4vp_dc_api",
    "otp/",
    "sd_jwt/issuance",
    "sd_jwt/presentation",
    "spiffe/",
)
# Their only identity message is a call with a bearer token, or the fetch of a key set.
UNTOLD = {"spiffe/jwt_svid_issuance", "spiffe/trust_bundle_federation"}
# These flows end by showing a refusal.
REFUSED = {"oauth2/refresh_token", "oauth2/token_revocation"}


def traced(flow, variant=""):
    archive = har.archive(execute(queries.flow(*flow.split("/")), variant, {}).recording)
    for entry in archive["log"]["entries"]:
        # It names the step.
        del entry["comment"]
    return inspect(json.dumps(archive))


@pytest.mark.parametrize("flow", wire.sweep(wire.FLOWS))
def test_a_runs_har_is_matched_to_its_flow(flow):
    result = traced(flow)
    found = result["decoded"]["flows"]
    if flow in UNTOLD:
        assert faults(result) == set()
        return
    if flow.startswith(UNSEEN):
        assert (found, faults(result)) == ([], {"trace_empty"})
        return
    assert found[0] == (NEAR_TWINS | SAME_MESSAGES).get(flow, flow)
    assert flow in found or flow in SAME_MESSAGES
    # A logout ends by showing the sign-in page again.
    assert "unanswered" not in faults(result) or flow == "saml/single_logout"
    # An event's receiver turns its user away, as it is meant to.
    if not flow.startswith("ssf/"):
        assert ("failed" in faults(result)) == (flow in REFUSED)


@pytest.mark.parametrize(
    ("flow", "variant"),
    [
        *(
            ("oauth2/authorization_code", variant)
            for variant in [
                "forged_state",
                "unregistered_redirect_uri",
                "changed_redirect_uri",
                "replayed_code",
                "user_denies",
            ]
        ),
        ("oauth2/authorization_code_pkce", "wrong_verifier"),
        ("oauth2/client_credentials", "wrong_secret"),
        ("oauth2/refresh_token", "reused_refresh_token"),
        ("oidc/silent_sign_in", "blocked_cookie"),
        ("oidc/silent_sign_in", "new_scope"),
        ("saml/sp_initiated_sso", "expired_assertion"),
        ("saml/sp_initiated_sso", "edited_assertion"),
        ("saml/sp_initiated_sso", "signature_wrapping"),
        ("saml/sp_initiated_sso", "foreign_acs"),
        ("saml/idp_initiated_sso", "replayed_assertion"),
        ("saml/artifact_binding", "replayed_artifact"),
        ("webauthn/authentication", "cloned_counter"),
    ],
)
def test_a_what_if_is_pinned_where_its_run_stopped(flow, variant):
    assert step(traced(flow, variant)) == f"{flow}/{wire.variants(flow)[variant].stopped_at}"
