"""SAML 2.0, between the sandbox's identity provider and its demo service providers."""

import httpx

from soup.runs.engine.responses import ReportedError
from soup.runs.engine.rules import ProtocolRules


def _read_error(response: httpx.Response) -> ReportedError | None:
    # Listing flows reads these rules, and needs no XML library.
    from soup.runs.runners.saml.actors import reading

    return reading.error_in(response)


RULES = ProtocolRules(
    manual="saml:index",
    may_request=lambda view_name: view_name.startswith(("saml:idp-", "saml:sp-")),
    read_error=_read_error,
)
