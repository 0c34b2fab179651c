from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

from mcp_endpoint.shared import collector_paused

MAX_BODY_BYTES = 2**20


class BoundedJSONParser(BaseParser):
    """DRF's own parser answers deep nesting with a 500, and a large body with an HTML page."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise ParseError("The body is over 1 MiB.")
        try:
            with collector_paused():
                return msgspec.json.decode(body)
        except (ValueError, RecursionError) as error:
            raise ParseError(f"The body cannot be read as JSON: {error}") from None
