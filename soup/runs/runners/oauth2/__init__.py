"""OAuth 2.0, against the sandbox's provider."""

import httpx

from soup.runs.engine import responses
from soup.runs.engine.responses import ReportedError
from soup.runs.engine.rules import ProtocolRules


def _may_request(view_name: str) -> bool:
    return view_name.startswith(("idp:", "demo:"))


def _read_error(response: httpx.Response) -> ReportedError | None:
    match responses.members(response):
        case {"error": str(error), **rest}:
            return ReportedError(error, rest.get("error_description", ""))
    return None


RULES = ProtocolRules(
    manual="idp:index",
    may_request=_may_request,
    read_error=_read_error,
    token_names=("access_token", "id_token", "refresh_token", "registration_access_token"),
)
