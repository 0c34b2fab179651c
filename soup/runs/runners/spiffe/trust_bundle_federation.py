"""example.com learns to trust partner.example.com, follows its rotation, and stops."""

from dataclasses import replace

from soup.keys.trust_domains import generate
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.tls import Flights
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors.agent import REPORTS_UID, WorkloadAgent
from soup.runs.runners.spiffe.actors.control_plane import ControlPlane
from soup.runs.runners.spiffe.actors.workload import Workload, connect
from soup.sandbox.addresses import site_url
from soup.services.spiffe import ids, reports, x509_svids
from soup.services.spiffe.authority import SigningAuthority
from soup.services.spiffe.views import RUNS_BUNDLE

ENDPOINT, ORDERS = f"spiffe://{ids.PARTNER}/bundle-server", f"spiffe://{ids.PARTNER}/orders"

IMPOSTOR = Variant(
    "impostor_endpoint",
    "an attacker answers for the bundle endpoint",
    "An attacker on the network makes a root with the partner's name, and an SVID with the "
    "endpoint's SPIFFE ID.",
    leaves_at="authenticate_endpoint",
    stopped_at="authenticate_endpoint",
    refused_by="path.root",
    lesson="Names prove nothing, and a bundle is not signed. The keys that the operator got out of "
    "band are all that kept the attacker's root from being trusted for the whole domain.",
)
FOREIGN_SIGNER = Variant(
    "foreign_signer",
    "the partner issues an SVID in our trust domain",
    "The partner's authority is compromised, and signs a certificate for "
    "spiffe://example.com/billing.",
    leaves_at="present_svid",
    stopped_at="check_svid",
    refused_by="path.root",
    lesson="The workload trusts the root that signed this, but only for the partner's IDs. With "
    "all roots in one CA file, it would have passed.",
)
AFTER_THE_END = Variant(
    "after_the_end",
    "the partner connects after the relationship ends",
    "The partner's workload connects again, with an SVID that has not expired.",
    leaves_at="end_federation",
    stopped_at="end_federation",
    refused_by="path.bundle",
    lesson="No message said to distrust the partner. Its bundle was missing from the update, and "
    "the workload took that as its removal.",
)


@runner([], [IMPOSTOR, FOREIGN_SIGNER, AFTER_THE_END])
def play(run: Run) -> None:
    home, partner = map(SigningAuthority.of, ids.TRUST_DOMAINS)
    agent = WorkloadAgent(run, home)
    plane = ControlPlane(agent)
    configuration = {
        "Trust Domain": ids.PARTNER,
        "Bundle Endpoint URL": site_url("spiffe:bundle", ids.PARTNER),
        "Bundle Endpoint Profile": "https_spiffe",
        "Endpoint SPIFFE ID": ENDPOINT,
    }
    plane.configure("configure_federation", configuration, partner.bundle())
    purpose = "Meanwhile the workload is running, with its stream open"
    workload = Workload.started(agent, REPORTS_UID, "configure_federation", purpose)
    if run.tries(IMPOSTOR):
        partner = replace(partner, signer=generate(ids.PARTNER, partner.signer.generation))
    endpoint = partner.x509_svid(ENDPOINT, now=agent.now)
    text = (
        "This handshake is real, and stands in for the https connection that would carry the GET. "
        "The GET itself reaches this site's endpoint with no socket."
    )
    run.note("authenticate_endpoint", text)
    plane.authenticate("authenticate_endpoint", endpoint)
    plane.fetch(("bundle_request", "bundle_response"), "store_bundle", {})
    workload.update("distribute_bundle")

    their_agent = WorkloadAgent(run, partner, {1: ORDERS}, federated={ids.HOME: home.bundle()})
    purpose = "The foreign workload gets its SVID, and this domain's bundle"
    foreign = Workload.started(their_agent, 1, "present_svid", purpose)
    if run.tries(FOREIGN_SIGNER):
        foreign.svid = partner.x509_svid(ids.BILLING, now=agent.now)
    parties = foreign.quiet_party("present_svid"), workload.party("check_svid")
    connection = connect(run, "check_svid", *parties, Flights(client="present_svid"))
    with watching(run, "check_svid"):
        reports.authorize(x509_svids.uris_of(connection.server.peer_chain[0])[0], ORDERS)

    agent.wait("refresh_request", plane.interval, "for the refresh hint")
    text = "The partner has added keys. The endpoint shows them to this run alone."
    run.note("refresh_request", text)
    with run.aside("refresh_request", "The control plane authenticates the endpoint again"):
        plane.authenticate("refresh_request", endpoint)
    rotated = {RUNS_BUNDLE: partner.with_new_keys().bundle()}
    plane.fetch(("refresh_request", "refresh_response"), "refresh_response", rotated)
    workload.update("distribute_update")

    plane.end("end_federation", ids.PARTNER)
    with run.aside("end_federation", "The workload is sent its state without the partner's bundle"):
        workload.update("end_federation")
    run.note("end_federation", "The workload has unloaded it.", held=list(workload.bundles))
    if run.tries(AFTER_THE_END):
        parties = foreign.quiet_party("end_federation"), workload.party("end_federation")
        connect(run, "end_federation", *parties)
