from collections.abc import Callable, Collection
from dataclasses import dataclass

import httpx

from soup.runs.engine.responses import ReportedError


@dataclass(frozen=True, kw_only=True)
class ProtocolRules:
    """All that the engine needs to know of a protocol."""

    # The name of the URL whose page says how to call the service that its runs call.
    manual: str = ""
    # Given a flow's id, why this site cannot run it, or "" if it can.
    obstacle: Callable[[str], str] = lambda flow_id: ""
    # Given the name of one of the site's URLs, whether a run may request it.
    may_request: Callable[[str], bool] = lambda view_name: False
    # The error in a response, if it has the protocol's form. Any other is read as HTTP's.
    read_error: Callable[[httpx.Response], ReportedError | None] = lambda response: None
    # The members of a response that the run keeps as tokens.
    token_names: Collection[str] = ()
