"""A holder shows some claims of an SD-JWT, and proves that it is theirs."""

import secrets

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.sd_jwt.actors.holder import Holder, HolderKey
from soup.runs.runners.sd_jwt.actors.stand_ins import CALL
from soup.runs.runners.sd_jwt.inputs import PRESENTING, chosen_claims
from soup.services.credentials.addresses import issuer_id
from soup.services.credentials.sd_jwt.issuing import disclose
from soup.services.credentials.verifier.results import learn

CHECKS = {
    "issuer_jwt": "check_signature",
    "digests": "match_disclosures",
    "disclosure": "reject_malformed",
    "validity": "check_validity",
    "key_binding_jwt": "check_key_binding",
    "query": "use_claims",
}

FORGED = Variant(
    "forged_claim",
    "the holder makes up a claim",
    "The holder adds a well-formed disclosure that says they have a top clearance.",
    leaves_at="select_disclosures",
    stopped_at="reject_malformed",
    refused_by="disclosure.digest",
    lesson="The issuer's signature verified all the same. A verifier that only decoded the "
    "disclosures would have believed it.",
)
STOLEN = Variant(
    "stolen_credential",
    "a thief presents a copy",
    "A thief has the whole SD-JWT but not the holder's key, and signs with another.",
    leaves_at="create_kb_jwt",
    stopped_at="check_key_binding",
    refused_by="key_binding_jwt.signature",
    lesson="The verifier takes the key from cnf, which the issuer signed. A copy of the "
    "credential is useless without it.",
)
STRIPPED = Variant(
    "stripped_key_binding",
    "the key binding JWT is cut off",
    "An earlier verifier passes on the SD-JWT that it was shown, up to the last tilde.",
    leaves_at="presentation_response",
    stopped_at="split_presentation",
    refused_by="sd_jwt.key_binding",
    lesson="What is left is a valid SD-JWT. The verifier's policy must decide whether it needs "
    "key binding, and never the presentation.",
)


@runner(PRESENTING, [FORGED, STOLEN, STRIPPED])
def play(run: Run) -> None:
    claims, nonce = chosen_claims(run), secrets.token_urlsafe(16)
    audience = f"{issuer_id()}/verifier"
    run.note("set_policy", "Requires key binding and exp, and trusts one issuer.", iss=issuer_id())
    request = {"claims": ", ".join(claims) or "none", "nonce": nonce, "aud": audience}
    CALL.send(run, "presentation_request", "Request", request)
    holder = Holder(run)
    holder.already_holds("select_disclosures")
    sd_jwt = holder.select("select_disclosures", claims)
    if run.tries(FORGED):
        sd_jwt += disclose("clearance", "top") + "~"
    if run.tries(STOLEN):
        holder.key = HolderKey(run, posing_as=holder.key)
    presentation = holder.bind("create_kb_jwt", sd_jwt, audience, nonce)
    if run.tries(STRIPPED):
        presentation = sd_jwt
    CALL.send(run, "presentation_response", "SD-JWT+KB", {"SD-JWT+KB": presentation})
    with watching(run, "split_presentation", **CHECKS):
        learned = learn(presentation, audience, nonce, claims)
    holder.compare_with("use_claims", learned)
