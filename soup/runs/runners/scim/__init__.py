"""SCIM, against the sandbox's service provider."""

import httpx

from soup.runs.engine import responses
from soup.runs.engine.responses import ReportedError
from soup.runs.engine.rules import ProtocolRules


def _read_error(response: httpx.Response) -> ReportedError | None:
    match responses.members(response):
        case {"scimType": str(error), "detail": str(detail)}:
            return ReportedError(error, detail)
    return None


RULES = ProtocolRules(
    manual="scim:index",
    may_request=lambda view_name: view_name in ("scim:directories", "scim:endpoint"),
    read_error=_read_error,
)
