"""It does not matter which of two instances gets a request, or if one of them is killed."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest

from tests.builtin import FLOW_COUNT
from tests.deployment import outsider
from tests.deployment.clients import editor_of, names_in, post_tool, run_flow, sign_in
from tests.deployment.cluster import LIMIT, running
from tests.servers import wait_until
from tests.soup.runs.wire import FLOWS

# The sandbox refuses these to an outside client.
ONLY_IN_RUNS = {
    "mcp/mcp_authorization",
    "oauth2/client_id_metadata_document",
    "oauth2/identity_assertion_grant",
    "oauth2/implicit",
    "oauth2/mutual_tls",
    "oauth2/password",
    "oauth2/workload_federation",
    "oidc/ciba_ping",
    *(flow for flow in FLOWS if flow.startswith("ssf/") and flow != "ssf/ssf_poll_delivery"),
}
# The last request of each of these what-ifs is refused only because of an earlier one.
REPLAYS = [
    ("http_signatures/signed_request", "replayed_request"),
    ("oauth2/authorization_code", "replayed_code"),
    ("oauth2/device_authorization", "fast_polling"),
    ("oauth2/dpop", "replayed_proof"),
    ("oauth2/private_key_jwt", "replayed_assertion"),
    ("oauth2/pushed_authorization", "reused_request_uri"),
    ("oauth2/refresh_token", "reused_refresh_token"),
    ("oauth2/token_introspection", "revoked_token"),
    ("oid4vci/oid4vci_deferred_issuance", "collected_twice"),
    ("oid4vci/oid4vci_pre_authorized", "photographed_offer"),
    ("oid4vci/oid4vci_pre_authorized_tx_code", "guessed_codes"),
    ("otp/totp_sign_in", "guessed_codes"),
    ("otp/totp_sign_in", "replayed_code"),
    ("saml/idp_initiated_sso", "replayed_assertion"),
    ("scim/conditional_update", "stale_etag"),
    ("webauthn/authentication", "cloned_counter"),
    ("webauthn/authentication", "replayed_challenge"),
]


@pytest.fixture(scope="module")
def cluster(postgresql, tmp_path_factory):
    with running(postgresql.create("cluster"), tmp_path_factory.mktemp("nginx")) as cluster:
        yield cluster


@pytest.fixture
def client(cluster):
    with cluster.client() as client:
        yield client


@pytest.fixture(scope="module")
def alternated(cluster):
    """Each flow, as an outside client played it through the proxy."""
    flows = (flow for flow in FLOWS if flow not in ONLY_IN_RUNS)
    return {flow: cluster.outside(outsider.play, flow) for flow in flows}


def failures(played):
    return {flow: each.explanation for flow, each in played.items() if each.outcome != "completed"}


def test_instances_that_start_together_make_one_catalog_and_one_key_set(cluster):
    with psycopg.connect(cluster.variables["DATABASE_URL"]) as database:
        assert database.execute("SELECT count(*) FROM catalog_flow").fetchone() == (FLOW_COUNT,)
    first, second = (httpx.get(f"{each.url}/idp/jwks.json").json() for each in cluster.instances)
    assert first == second
    assert sorted(key["alg"] for key in first["keys"]) == ["ES256", "RS256"]


def test_an_edit_is_in_the_next_reply_of_both(client):
    def names_by_instance():
        flow = {"protocolId": "oauth2", "flowId": "token_revocation"}
        replies = [post_tool(client, "describe_protocol_flow", **flow) for _ in range(2)]
        assert len({reply.headers["X-Instance"] for reply in replies}) == 2
        return [names_in(reply.json()["result"]["structuredContent"]["flow"]) for reply in replies]

    assert {"Edited"} not in names_by_instance()
    sign_in(client)
    editor_of(client, "token_revocation")("Edited")
    assert names_by_instance() == [{"Edited"}, {"Edited"}]


def test_the_rate_limit_is_shared_and_follows_the_real_address(cluster, client):
    statuses = [
        post_tool(client, "list_protocols", {"X-Forwarded-For": f"192.0.2.{n}"}).status_code
        for n in range(LIMIT + 2)
    ]
    assert statuses == [200] * LIMIT + [429] * 2
    with cluster.client() as another:
        assert post_tool(another, "list_protocols").status_code == 200


def test_an_https_site_is_served_without_a_redirect(client):
    response = client.get("/admin/login/")
    assert response.status_code == 200
    assert "Secure" in response.headers["Set-Cookie"]
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_every_flow_runs_on_one_and_is_read_from_the_other(cluster):
    for flow in FLOWS:
        with cluster.client() as client:
            made = run_flow(client, flow)
            read = client.get(made.headers["Location"])
        assert made.json()["outcome"] == "completed", (flow, made.json()["explanation"])
        assert read.json() == made.json()
        assert read.headers["X-Instance"] != made.headers["X-Instance"]


def test_a_client_completes_each_flow_though_no_instance_gets_two_requests_in_a_row(alternated):
    assert failures(alternated) == {}
    pairs = [pair for each in alternated.values() for pair in itertools.pairwise(each.answered_by)]
    assert {first != second for first, second in pairs} == {True}


@pytest.mark.parametrize(("flow", "what_if"), REPLAYS)
def test_what_was_used_at_one_is_refused_by_the_other(cluster, flow, what_if):
    played = cluster.outside(outsider.play_ending_at_the_other, flow, what_if)
    assert played.outcome == "stopped", played.explanation


# This is last, because it leaves the cluster with one instance.
def test_nothing_acknowledged_is_lost_when_one_is_killed(cluster, alternated, client):
    halves = {flow: len(played.answered_by) // 2 for flow, played in alternated.items()}
    halves = {flow: half for flow, half in halves.items() if half}
    runs, names = [], []

    def run(_):
        with cluster.client(0) as visitor:
            runs.append(run_flow(visitor, "oauth2/refresh_token").json())

    def save(number):
        rename(str(number))
        names.append(number)

    def until_killed(act):
        with pytest.raises(httpx.TransportError):
            list(map(act, range(500)))

    cluster.outside(outsider.begin_at_the_first, halves)
    with cluster.client(0) as admin, ThreadPoolExecutor() as pool:
        sign_in(admin)
        rename = editor_of(admin, "client_credentials")
        busy = pool.map(until_killed, [run, run, save])
        wait_until(lambda: runs and names, "a run and a save")
        cluster.instances[0].kill()
        list(busy)
        client.cookies = admin.cookies

    finished = cluster.outside(outsider.finish_through_the_proxy)
    assert (finished.keys(), failures(finished)) == (halves.keys(), {})
    for acknowledged in runs:
        with cluster.client() as reader:
            assert reader.get(f"/api/runs/{acknowledged['id']}/").json() == acknowledged
    ids = {"protocolId": "oauth2", "flowId": "client_credentials"}
    flow = post_tool(client, "describe_protocol_flow", **ids).json()["result"]["structuredContent"]
    assert names_in(flow["flow"]) in ({str(names[-1])}, {str(names[-1] + 1)})
    assert client.get("/admin/").status_code == 200
