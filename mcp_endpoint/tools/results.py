"""Turns what a tool returned into the members of a tools/call result."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from functools import cached_property
from typing import Any

import msgspec
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from msgspec import Raw

from mcp_endpoint.functions.blocks import block, bounded
from mcp_endpoint.functions.failures import InvalidResult
from mcp_endpoint.tools.declarations import WRAPPER, Tool
from mcp_endpoint.wire.content import Block, Text, to_wire
from mcp_endpoint.wire.encoding import Json, encode

_WANTED = "a dict, a string, a content block, or a list of strings and blocks"


class Unchanging(Json):
    """A result that is returned again and again, and so is encoded only once."""

    @cached_property
    def members(self) -> Json:
        return _structured(encode(self))


def success(tool: Tool, value: Any, revision: str, *, check_schema: bool) -> Json:
    if isinstance(value, Unchanging) and not check_schema:
        return value.members
    typed = tool.signature.typed
    texts = None
    if tool.wraps_result:
        is_text = isinstance(value, list | tuple) and all(type(item) is str for item in value)
        value, texts = {WRAPPER: value}, value if is_text else None
    if isinstance(value, Mapping) or (typed and _is_record(value)):
        data = encode(value)
        if check_schema and tool.output_validator:
            _check_output(tool.name, tool.output_validator, data)
        return _structured(data, texts)
    if tool.output_validator:
        raise InvalidResult(f"{tool.name} has an output_schema, so it must return a dict.")
    if typed and value is None:
        value = []
    items = value if isinstance(value, list | tuple) else [value]
    wanted = f"{_WANTED}, or write its return type" if typed else _WANTED
    return bounded(content=[block(item, tool.name, revision, wanted) for item in items])


def failure(message: str) -> Json:
    return {"content": Raw(encode([to_wire(Text(message))])), "isError": True}


def _structured(data: bytes, texts: Sequence[str] | None = None) -> Json:
    # Clients read only one or the other, so both carry the whole result.
    content = [to_wire(Text(text)) for text in texts or [data.decode()]]
    return bounded(content=content, structuredContent=Raw(data))


def _is_record(value: Any) -> bool:
    return (is_dataclass(value) and not isinstance(value, Block)) or isinstance(
        value, msgspec.Struct
    )


def _check_output(name: str, validator: Validator, data: bytes) -> None:
    if error := best_match(validator.iter_errors(msgspec.json.decode(data))):
        raise InvalidResult(
            f"The result of {name} breaks its output_schema at {error.json_path}: "
            f"{error.message[:200]}"
        )
