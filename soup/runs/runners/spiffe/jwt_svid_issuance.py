"""A workload gets a JWT-SVID, and calls the reports service with it."""

import json
from functools import partial

from joserfc.jwk import ECKey

from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors.agent import BILLING_UID, METADATA, WorkloadAgent
from soup.sandbox.addresses import site_url
from soup.services.spiffe import ids
from soup.services.spiffe.authority import SigningAuthority
from soup.services.spiffe.views import RUNS_VALIDATOR

CHECKS = {"signature": "check_signature", "claims": "check_claims", "policy": "authorize_caller"}

OTHER_IDENTITY = Variant(
    "someone_elses_id",
    "the workload asks for another's identity",
    "The billing workload puts the reports service's SPIFFE ID into its request.",
    leaves_at="svid_request",
    stopped_at="identify_caller",
    refused_by="caller.entitled",
    lesson="The spiffe_id field only chooses among the identities that the caller already has.",
)
REPLAY = Variant(
    "wrong_audience",
    "another service replays the token",
    "Billing gets a token to call the mailer. The mailer is compromised, and sends that token to "
    "the reports service.",
    leaves_at="svid_request",
    stopped_at="check_claims",
    refused_by="claims.audience",
    lesson="Every receiver of a bearer token can pose as its sender. One narrow audience keeps "
    "that from working anywhere else.",
)
FOREIGN_SIGNER = Variant(
    "foreign_signer",
    "a federated domain signs a token in our name",
    "The receiver also trusts partner.example.com, whose authority signs a token for "
    "spiffe://example.com/billing.",
    leaves_at="resource_request",
    stopped_at="check_signature",
    refused_by="signature.key",
    lesson="The receiver holds the key that signed this, but in the partner's bundle. A validator "
    "that looks for the kid in all its bundles would have accepted it.",
)
SAME_PATH = Variant(
    "same_path",
    "the partner has a billing workload too",
    "spiffe://partner.example.com/billing gets a token from its own authority, with the reports "
    "service as its audience.",
    leaves_at="resource_request",
    stopped_at="authorize_caller",
    refused_by="policy.caller",
    lesson="The token is valid, and says truly who is calling. A rule that matched only /billing "
    "would have let it in.",
)


@runner([], [OTHER_IDENTITY, REPLAY, FOREIGN_SIGNER, SAME_PATH])
def play(run: Run) -> None:
    home, partner = map(SigningAuthority.of, ids.TRUST_DOMAINS)
    agent = WorkloadAgent(run, home)
    asked = {
        "audience": [ids.MAILER if run.tries(REPLAY) else ids.REPORTS],
        "spiffe_id": ids.REPORTS if run.tries(OTHER_IDENTITY) else ids.BILLING,
    }
    request = agent.carry("svid_request", "JWTSVIDRequest", asked, METADATA | asked)
    steps = "identify_caller", "identify_caller"
    spiffe_id = agent.identify(steps, BILLING_UID, METADATA, request["spiffe_id"])
    entry = {"spiffe_id": spiffe_id, "svid": _sign(agent, home, spiffe_id, request["audience"])}
    run.note("sign_svid", "The authority signs with its newest JWT key.", svid=entry["svid"])
    shown = {"svids": "1 entry"} | entry
    response = agent.carry("svid_response", "JWTSVIDResponse", {"svids": [entry]}, shown)
    token = response["svids"][0]["svid"]
    if run.tries(FOREIGN_SIGNER):
        token = _sign(agent, partner, ids.BILLING, [ids.REPORTS], "forged_svid")
    if run.tries(SAME_PATH):
        token = _sign(agent, partner, f"spiffe://{ids.PARTNER}/billing", [ids.REPORTS])

    receivers = WorkloadAgent(run, home, federated={ids.PARTNER: partner.bundle()})
    with watching(run, "validation_request", **CHECKS):
        run.fetch(
            ("resource_request", "resource_response"),
            site_url("spiffe:reports"),
            headers={"Authorization": f"Bearer {token}"},
            extensions={"meta": {RUNS_VALIDATOR: partial(_validate, receivers)}},
        )


def _sign(
    agent: WorkloadAgent,
    authority: SigningAuthority,
    spiffe_id: str,
    audience: list[str],
    name: str = "svid",
) -> str:
    token = authority.jwt_svid(spiffe_id, audience, agent.now)
    # A receiver takes the key from the subject's trust domain, whoever signed.
    trusted = SigningAuthority.of(ids.parse(spiffe_id, "authority.id").trust_domain)
    key = ECKey.import_key(trusted.signer.jwt_key.public_key())
    agent.run.keep(Token(name, token, json.dumps(key.as_dict())))
    return token


def _validate(agent: WorkloadAgent, token: str, audience: str) -> str:
    """The reports service asks its own agent, while it serves the request."""
    asked = {"audience": audience, "svid": token}
    request = agent.carry("validation_request", "ValidateJWTSVIDRequest", asked, METADATA | asked)
    return str(agent.validate("validation_response", request, METADATA)["spiffe_id"])
