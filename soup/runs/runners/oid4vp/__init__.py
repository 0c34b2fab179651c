"""OID4VP, against the sandbox's verifier."""

from soup.runs.runners import sd_jwt

RULES = sd_jwt.RULES
