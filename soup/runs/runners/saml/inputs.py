"""What a visitor can set before a run of SAML."""

from soup.runs.engine.inputs import Input

ENCRYPTED = "signed and encrypted"
ASSERTION = Input("assertion", "Assertion", choices=lambda: ("signed", ENCRYPTED))
