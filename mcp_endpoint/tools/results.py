"""Turns what a tool returned into the members of a tools/call result."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils.functional import Promise
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from msgspec import Raw

from mcp_endpoint.tools.declarations import Tool, ToolError
from mcp_endpoint.wire.content import Block, ResourceLink, Text, mistake_in, to_wire
from mcp_endpoint.wire.encoding import Json, encode
from mcp_endpoint.wire.revisions import HEADERLESS

MAX_BYTES = 4 * 1024 * 1024


class InvalidResult(Exception):
    """A tool returned something that it must not. The fault is the developer's."""


def success(tool: Tool, value: Any, revision: str, *, check_schema: bool) -> Json:
    if isinstance(value, Mapping):
        data = encode(value)
        if check_schema and tool.output_validator:
            _check_output(tool.name, tool.output_validator, data)
        # Clients read only one or the other, so both carry the whole result.
        return _bounded([Text(data.decode())], structuredContent=Raw(data))
    if tool.output_validator:
        raise InvalidResult(f"{tool.name} has an output_schema, so it must return a dict.")
    items = value if isinstance(value, list | tuple) else [value]
    return _bounded([_block(tool, item, revision) for item in items])


def failure(message: str) -> Json:
    return {"content": Raw(encode([to_wire(Text(message[:100_000]))])), "isError": True}


def _block(tool: Tool, item: Any, revision: str) -> Block:
    if isinstance(item, str | Promise):
        return Text(str(item))
    if not isinstance(item, Block):
        raise InvalidResult(
            f"{tool.name} returned a {type(item).__name__}. "
            "Return a dict, a string, a content block, or a list of strings and blocks."
        )
    if mistake := mistake_in(item):
        raise InvalidResult(f"In the {type(item).__name__} that {tool.name} returned, {mistake}.")
    if isinstance(item, ResourceLink) and revision == HEADERLESS:
        # That revision has no such block.
        return Text(f"{item.name}: {item.uri}")
    return item


def _bounded(blocks: list[Block], **members: Raw) -> Json:
    members = {"content": Raw(encode([to_wire(block) for block in blocks]))} | members
    if sum(map(len, members.values())) > MAX_BYTES:
        raise ToolError("The result is over the limit of 4 MiB. Ask for less.")
    return members


def _check_output(name: str, validator: Validator, data: bytes) -> None:
    if error := best_match(validator.iter_errors(msgspec.json.decode(data))):
        raise InvalidResult(
            f"The result of {name} breaks its output_schema at {error.json_path}: "
            f"{error.message[:200]}"
        )
