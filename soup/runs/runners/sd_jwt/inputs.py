from dataclasses import replace

from soup.runs.engine.inputs import USER, Selection
from soup.runs.engine.run import Run
from soup.runs.runners.oauth2.inputs import ALGORITHM
from soup.services.credentials.configurations import BADGE
from soup.services.credentials.verifier.requests import DEFAULT_CLAIMS

DISCLOSE = Selection(
    "disclose",
    "Claims to disclose",
    " ".join(DEFAULT_CLAIMS),
    choices=lambda: BADGE.claims,
    help="The verifier asks for these claims of a badge, and the last step shows what it learns.",
)
WALLET_KEY = replace(ALGORITHM, label="Wallet's key")
ISSUING, PRESENTING = [USER, WALLET_KEY], [DISCLOSE, USER, WALLET_KEY]


def chosen_claims(run: Run) -> list[str]:
    return [name for name in run.inputs[DISCLOSE.name].split() if name != DISCLOSE.nothing]
