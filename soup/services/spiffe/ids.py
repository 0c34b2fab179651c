"""SPIFFE IDs, and those of the demo's workloads."""

import re
from typing import NamedTuple

from soup.sandbox.checks import require

HOME, PARTNER = "example.com", "partner.example.com"
TRUST_DOMAINS = (HOME, PARTNER)
BILLING, REPORTS = f"spiffe://{HOME}/billing", f"spiffe://{HOME}/reports"
MAILER = f"spiffe://{HOME}/mailer"
MAX_LENGTH = 2048

_FORM = re.compile(r"spiffe://([a-z0-9._-]{1,255})((?:/(?!\.\.?(?:/|$))[A-Za-z0-9._-]+)*)")


class SpiffeId(NamedTuple):
    trust_domain: str
    path: str


def parse(text: str, check: str) -> SpiffeId:
    """Refuses with the id `check` unless it is a SPIFFE ID."""
    match = _FORM.fullmatch(text) if len(text) <= MAX_LENGTH else None
    if match is None:
        rule = (
            "A SPIFFE ID is spiffe://, a trust domain in lower case, and path segments of letters, "
            f"digits, dots, dashes and underscores, in at most {MAX_LENGTH} characters."
        )
        require(check, rule, False, received=text)
    assert match
    return SpiffeId(*match.groups())
