"""Shared Signals, between the sandbox's transmitter and a demo receiver of the run's own."""

import httpx

from soup.runs.engine import responses
from soup.runs.engine.responses import ReportedError
from soup.runs.engine.rules import ProtocolRules


def _may_request(view_name: str) -> bool:
    # One what-if passes the provider's access token off as an event.
    return view_name.startswith("ssf:") or view_name == "idp:token"


def _read_error(response: httpx.Response) -> ReportedError | None:
    match responses.members(response):
        case {"err": str(error), "description": str(description)}:
            return ReportedError(error, description)
    return None


RULES = ProtocolRules(manual="ssf:index", may_request=_may_request, read_error=_read_error)
