"""An issuer makes an SD-JWT, and its holder checks it."""

from dataclasses import replace

from soup.keys import keyring
from soup.keys.issuing import new_key
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.sd_jwt.actors.holder import Holder
from soup.runs.runners.sd_jwt.actors.stand_ins import CALL
from soup.runs.runners.sd_jwt.inputs import ISSUING
from soup.services.credentials.configurations import BADGE, FORMAT
from soup.services.credentials.keys import ALGORITHM
from soup.services.credentials.sd_jwt.disclosures import digest_of
from soup.services.credentials.sd_jwt.issuing import IssuedCredential, disclose, issue
from soup.services.credentials.sd_jwt.verifying import label

IMPOSTOR = Variant(
    "impostor_issuer",
    "someone else signs in the issuer's name",
    "An impostor signs the same payload, iss included, with a key of their own.",
    leaves_at="sign_jwt",
    stopped_at="check_signature",
    refused_by="issuer_jwt.signature",
    lesson="Anyone can write an iss. It counts only under a key that the holder got from that "
    "issuer.",
)
EDITED = Variant(
    "edited_disclosure",
    "a disclosure is changed on the way",
    "Someone replaces the disclosure of the department, and leaves the signed JWT alone.",
    leaves_at="issue_sd_jwt",
    stopped_at="check_disclosures",
    refused_by="disclosure.digest",
    lesson="The signature still verified, since it covers only digests. A disclosure counts only "
    "once its digest has been found among them.",
)
DROPPED = Variant(
    "dropped_disclosure",
    "a disclosure is lost on the way",
    "The disclosure of the department never reaches the holder.",
    leaves_at="issue_sd_jwt",
    stopped_at="check_disclosures",
    refused_by="holder.claims",
    lesson="Every check of RFC 9901 passed, because a digest with no disclosure looks like a "
    "decoy. Only a holder that knows which claims to expect can notice.",
)


@runner(ISSUING, [IMPOSTOR, EDITED, DROPPED])
def play(run: Run) -> None:
    holder = Holder(run)
    CALL.send(run, "holder_key", "Public key", {"jwk": holder.key.public})
    issued = issue(BADGE, run.inputs["user"], holder.key.public)
    _describe(run, issued)
    signed, tilde, disclosures = issued.token.partition("~")
    if run.tries(IMPOSTOR):
        impostor = replace(keyring.signing_key(ALGORITHM), private_key=new_key())
        signed = impostor.sign(issued.payload, FORMAT)
    run.note("sign_jwt", "Signs the plain claims and the digests.", jwt=signed)
    department = next(each.encoded for each in issued.disclosures if each.name == "department")
    if run.tries(EDITED):
        disclosures = disclosures.replace(department, disclose("department", "Board"))
    if run.tries(DROPPED):
        disclosures = disclosures.replace(f"{department}~", "")
    token = signed + tilde + disclosures
    CALL.send(run, "issue_sd_jwt", "SD-JWT", {"SD-JWT": token})
    holder.accept(token, BADGE.claims, "check_signature", digests="check_disclosures")
    run.note("store_sd_jwt", "Keeps the SD-JWT and its private key, until the run ends.")


def _describe(run: Run, issued: IssuedCredential) -> None:
    plain = [name for name in issued.payload if not name.startswith("_sd")]
    text = "Lets the holder hide each claim about the user, and each role by itself."
    run.note("choose_claims", text, plain=", ".join(plain), hideable=", ".join(BADGE.claims))
    encoded = {label(each): each.encoded for each in issued.disclosures}
    run.note("create_disclosures", "Encodes each with a new salt.", **encoded)
    digests = {name: digest_of(text) for name, text in encoded.items()}
    text = "Hashes each disclosure. The digests of the elements go inside the disclosure of roles."
    run.note("embed_digests", text, **digests)
    run.note("add_decoys", "Adds decoys to _sd, and sorts it.", decoys=", ".join(issued.decoys))
