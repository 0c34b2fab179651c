"""OID4VCI, against the sandbox's credential issuer."""

from soup.runs.runners import sd_jwt

RULES = sd_jwt.RULES
