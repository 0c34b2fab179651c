"""A root is replaced under two running workloads. The rotation is of the run's own copy."""

from datetime import timedelta

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.tls import Flights
from soup.runs.engine.tls_messages import describe_certificate
from soup.runs.engine.variants import Variant
from soup.runs.runners.spiffe.actors.agent import BILLING_UID, METADATA, REPORTS_UID, WorkloadAgent
from soup.runs.runners.spiffe.actors.workload import Workload, connect
from soup.services.spiffe import ids
from soup.services.spiffe.authority import X509_LIFETIME, SigningAuthority
from soup.services.spiffe.bundles import REFRESH_HINT

PROPAGATION = timedelta(seconds=5 * REFRESH_HINT)
# From then until just after the first SVIDs expire.
REST_OF_LIFETIME = X509_LIFETIME - PROPAGATION + timedelta(minutes=1)

TOO_EARLY = Variant(
    "root_used_too_early",
    "the authority signs with the new root at once",
    "The authority does not wait, and the new bundle has not yet reached the peer.",
    leaves_at="wait_for_propagation",
    stopped_at="check_svid",
    refused_by="path.root",
    lesson="Nobody attacked: this is an outage. A root has to be trusted everywhere before it "
    "signs anything.",
)
NEVER_RELOADED = Variant(
    "never_reloaded",
    "the workload reads its certificate only at start-up",
    "The new SVID arrives, but the workload's TLS library keeps the first one until it expires.",
    leaves_at="replace_state",
    stopped_at="check_svid",
    refused_by="path.dates",
    lesson="It works in every test that is shorter than an SVID's life. Take the certificate from "
    "the stream for each new connection.",
)
STOLEN_ROOT = Variant(
    "stolen_old_root",
    "the old root's key is stolen",
    "After the old root is removed, a thief signs a fresh SVID for the reports service with its "
    "key, and connects to the workload.",
    leaves_at="final_update",
    stopped_at="final_update",
    refused_by="path.root",
    lesson="The old root has not expired, and no list revokes it. Leaving it out of the bundle "
    "was enough, since the workload replaces its roots and never merges them.",
)


@runner([], [TOO_EARLY, NEVER_RELOADED, STOLEN_ROOT])
def play(run: Run) -> None:
    old = SigningAuthority.of(ids.HOME)
    agent = WorkloadAgent(run, old)
    workload = Workload(agent)
    agent.carry("svid_request", "X509SVIDRequest", {}, METADATA)
    spiffe_id = agent.identify(("svid_request", "svid_request"), BILLING_UID, METADATA)
    workload.load(agent.push("svid_response", spiffe_id))
    peer = Workload.started(agent, REPORTS_UID, "svid_response", "The peer opens its own stream")

    run.note(
        "publish_new_root", "The new root is this run's own. The site's bundle stays as it is."
    )
    agent.authority = old.with_new_keys()
    agent.receive_bundle("publish_new_root")
    workload.update("bundle_update")
    if not run.tries(TOO_EARLY):
        agent.wait("wait_for_propagation", PROPAGATION, "five times the refresh hint")
        with run.aside("wait_for_propagation", "The bundle reaches the peer"):
            peer.update("wait_for_propagation")

    agent.authority = agent.authority.signing_with_newest()
    agent.obtain(("renewal_request", "renewal_response"), "renewal_request", spiffe_id)
    update = agent.push("svid_update", spiffe_id)
    if run.tries(NEVER_RELOADED):
        _outlive_old_svids(peer, "replace_state")
    else:
        before = _summary(workload)
        workload.load(update)
        text = "The workload switches its certificate and key together."
        run.note("replace_state", text, before=before, after=_summary(workload))
    parties = workload.quiet_party("new_connection"), peer.party("check_svid")
    connect(run, "check_svid", *parties, Flights(client="new_connection"))
    run.note("check_svid", "The workload accepted the peer's older SVID too.", peer=_summary(peer))

    _outlive_old_svids(peer, "remove_old_root")
    agent.authority = agent.authority.without_old_keys()
    agent.receive_bundle("remove_old_root")
    workload.update("final_update")
    if run.tries(STOLEN_ROOT):
        peer.svid = old.x509_svid(ids.REPORTS, now=agent.now)
        parties = peer.quiet_party("final_update"), workload.party("final_update")
        connect(run, "final_update", *parties)


def _outlive_old_svids(peer: Workload, step: str) -> None:
    agent = peer.agent
    with agent.run.aside(step, "The peer's SVID is renewed under the new root"):
        agent.obtain((step, step), step, peer.spiffe_id)
        peer.update(step)
    agent.wait(step, REST_OF_LIFETIME, "for the old root's SVIDs to expire")


def _summary(workload: Workload) -> str:
    leaf = describe_certificate(workload.svid.certificate)
    return f"{leaf['SHA-256']} from {leaf['Issuer']}"
