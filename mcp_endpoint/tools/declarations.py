"""A tool, what it is called with, and how it refuses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest
from jsonschema.protocols import Validator
from msgspec import Raw

from mcp_endpoint.context import Mirrored
from mcp_endpoint.wire.content import Block


class ToolError(Exception):
    """Raised by a tool to refuse a call. The model reads the message, so say what to change."""


@dataclass(frozen=True, kw_only=True)
class ToolCall:
    """What a tool is called with.

    `arguments` have passed the input schema. `request` is None on stdio. `claims` are those of
    the verified bearer token, and None where there is no token.
    """

    # Arguments hold secrets, and error reporters record the repr of local variables.
    arguments: dict[str, Any] = field(default_factory=dict, repr=False)
    request: HttpRequest | None = None
    client_capabilities: Mapping[str, Any] = field(default_factory=dict)
    claims: Mapping[str, Any] | None = field(default=None, repr=False)


ToolFunction = Callable[[ToolCall], Mapping[str, Any] | str | Block | Sequence[Block | str]]
Permission = Callable[[ToolCall], bool]


@dataclass(frozen=True, kw_only=True)
class Tool:
    """A checked declaration, with everything that can be worked out before the first call."""

    name: str
    function: ToolFunction
    definition: Raw
    input_validator: Validator
    output_validator: Validator | None
    mirrored: Mirrored
    permission: Permission | None
    required_capabilities: tuple[str, ...]
    scopes: tuple[str, ...]
