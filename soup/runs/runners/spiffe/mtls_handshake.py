"""Billing calls the reports service over mutual TLS."""

from dataclasses import replace

from soup.keys.issuing import new_key
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.tls import Flights
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors.agent import BILLING_UID, REPORTS_UID, WorkloadAgent
from soup.runs.runners.spiffe.actors.workload import Workload, connect
from soup.services.spiffe import ids, reports, x509_svids
from soup.services.spiffe.authority import SigningAuthority

WRONG_SERVER = Variant(
    "wrong_server",
    "another workload answers",
    "The mailer is compromised and takes over the reports service's address. It has a valid SVID "
    "of its own.",
    leaves_at="load_server_svid",
    stopped_at="authorize_server",
    refused_by="server.id",
    lesson="Every workload in the trust domain passes validation. Only comparing the SPIFFE ID "
    "tells the right server from the others.",
)
TWO_IDS = Variant(
    "two_ids",
    "the server's certificate has two SPIFFE IDs",
    "A careless authority copied a second URI from the mailer's request: that of the reports "
    "service. The mailer answers with that certificate.",
    leaves_at="load_server_svid",
    stopped_at="check_server_leaf",
    refused_by="leaf.one_uri",
    lesson="OpenSSL found nothing wrong. A client that searched the list for the ID that it "
    "wanted would have found it.",
)
SIGNING_CERTIFICATE = Variant(
    "signing_certificate",
    "the client shows a CA certificate",
    "The client presents an intermediate CA's certificate that carries billing's SPIFFE ID, and "
    "holds its key.",
    leaves_at="load_client_svid",
    stopped_at="check_client_svid",
    refused_by="leaf.not_ca",
    lesson="A CA certificate chains to the root like any other. SPIFFE keeps the keys that sign "
    "identities apart from those that use them.",
)
STOLEN = Variant(
    "copied_certificate",
    "an attacker copies the client's certificate",
    "Any server that billing has called has seen its certificate. An attacker presents it, and "
    "signs the handshake with another key.",
    leaves_at="load_client_svid",
    stopped_at="check_client_svid",
    refused_by="tls.proof",
    lesson="The certificate passed every check, because it is real. Unlike a JWT-SVID, it is no "
    "use without its private key.",
)


@runner([], [WRONG_SERVER, TWO_IDS, SIGNING_CERTIFICATE, STOLEN])
def play(run: Run) -> None:
    authority = SigningAuthority.of(ids.HOME)
    agent, purpose = WorkloadAgent(run, authority), "It opens its Workload API stream"
    client = Workload.started(agent, BILLING_UID, "load_client_svid", purpose)
    text = "The client has its SVID, and is configured with the server's ID."
    run.note("load_client_svid", text, own=client.spiffe_id, server=ids.REPORTS)
    if run.tries(SIGNING_CERTIFICATE):
        client.svid = authority.x509_svid(ids.BILLING, now=agent.now, is_ca=True)
    if run.tries(STOLEN):
        client.svid = replace(client.svid, key=new_key())
    server = Workload.started(agent, REPORTS_UID, "load_server_svid", purpose)
    text = "The server has its SVID, and requires one of each client."
    run.note("load_server_svid", text, own=server.spiffe_id)
    if run.tries(WRONG_SERVER):
        server.svid = authority.x509_svid(ids.MAILER, now=agent.now)
    if run.tries(TWO_IDS):
        server.svid = authority.x509_svid(ids.MAILER, ids.REPORTS, now=agent.now)

    moves = {"leaf": "check_server_leaf", "server": "authorize_server"}
    connection = connect(
        run,
        "check_client_svid",
        client.party("check_server_chain", ids.REPORTS, **moves),
        server.party("check_client_svid"),
        Flights("client_hello", "server_certificate", "client_certificate"),
    )
    (caller,) = x509_svids.uris_of(connection.server.peer_chain[0])
    with watching(run, "authorize_client"):
        reports.authorize(caller)
    request = connection.send(connection.client, b"GET /reports", "application_request")
    answer = b"%b served to %b" % (request.split()[1], caller.encode())
    connection.send(connection.server, answer, "application_response")
