"""A workload with no secret gets its certificate and key from the Workload API."""

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors.agent import BILLING_UID, METADATA, WorkloadAgent
from soup.runs.runners.spiffe.actors.workload import Workload
from soup.services.spiffe import ids, x509_svids
from soup.services.spiffe.authority import SigningAuthority

FORGED_REQUEST = Variant(
    "missing_metadata",
    "an attacker makes the workload call the API",
    "Through server-side request forgery, an attacker has the workload send a request to the "
    "socket. The attacker chooses the address, and cannot add metadata.",
    leaves_at="svid_request",
    stopped_at="check_metadata",
    refused_by="call.metadata",
    lesson="The call came from the right process, so attestation would have passed and the answer "
    "held a private key. A fixed header is enough to tell a forged request from a meant one.",
)
UNREGISTERED = Variant(
    "unregistered_process",
    "another process on the host calls",
    "A process that runs as another Unix user opens the same socket, and sends the same request.",
    leaves_at="svid_request",
    stopped_at="identify_caller",
    refused_by="caller.entitled",
    lesson="The request has nothing in it to steal or forge. An identity follows from what the "
    "kernel says of the caller.",
)
FOREIGN_ID = Variant(
    "foreign_id",
    "the agent asks for an ID in another trust domain",
    "An attacker controls the agent, and asks the authority to certify a partner's workload.",
    leaves_at="signing_request",
    stopped_at="sign_svid",
    refused_by="authority.scope",
    lesson="An authority answers for all that it signs, so it does not take an agent's word. A "
    "real one also limits each agent to the identities that are registered for its node.",
)


@runner([], [FORGED_REQUEST, UNREGISTERED, FOREIGN_ID])
def play(run: Run) -> None:
    agent = WorkloadAgent(run, SigningAuthority.of(ids.HOME))
    run.note("locate_endpoint", "A run has no socket to find, and calls its agent as a function.")
    metadata = {} if run.tries(FORGED_REQUEST) else METADATA
    uid = 1666 if run.tries(UNREGISTERED) else BILLING_UID
    agent.carry("svid_request", "X509SVIDRequest", {}, metadata)
    spiffe_id = agent.identify(("check_metadata", "identify_caller"), uid, metadata)
    if run.tries(FOREIGN_ID):
        spiffe_id = f"spiffe://{ids.PARTNER}/orders"
    agent.obtain(("signing_request", "signing_response"), "sign_svid", spiffe_id)

    workload = Workload(agent)
    workload.load(agent.push("svid_response", spiffe_id))
    rule = "The private key must be that of the leaf certificate."
    is_own = workload.svid.key.public_key() == workload.svid.certificate.public_key()
    run.check("load_svid", "svid.key", rule, is_own)
    run.note("load_svid", "The run validates the SVID with the bundle beside it, as a peer will.")
    with watching(run, "load_svid"):
        x509_svids.validate(workload.svid.chain, workload.bundles, agent.now)
    run.note("keep_stream_open", "The run ends here. The rotation flow shows what comes next.")
