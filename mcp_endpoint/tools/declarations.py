"""A tool, and the schema of what it returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import NoneType
from typing import Any, get_args

from jsonschema.protocols import Validator
from msgspec import Raw

from mcp_endpoint.context import Mirrored
from mcp_endpoint.functions import hints
from mcp_endpoint.functions.call import Permission
from mcp_endpoint.functions.declarations import Declaration
from mcp_endpoint.functions.schemas import compile_schema, mirrored_parameters
from mcp_endpoint.functions.signatures import Function, Signature, return_hint
from mcp_endpoint.wire.content import Block
from mcp_endpoint.wire.encoding import Json, encode, present

# Structured content is an object in the handshake revisions, so any other value goes under this.
WRAPPER = "result"


@dataclass(frozen=True, kw_only=True)
class Tool(Declaration):
    kind = "tool"

    output_validator: Validator | None
    wraps_result: bool
    mirrored: Mirrored


def declare_tool(
    signature: Signature,
    described: Json,
    *,
    output_schema: Mapping[str, Any] | None,
    behaviour: Sequence[bool | None],
    permission: Permission | None,
    required_capabilities: Sequence[str],
    scopes: Sequence[str],
) -> Tool:
    wraps_result, from_hints = False, output_schema is None and signature.typed
    if from_hints:
        output_schema = _returned(signature.function)
        if output_schema is not None and output_schema.get("type") != "object":
            wrapper = {"type": "object", "properties": {WRAPPER: output_schema}}
            output_schema, wraps_result = wrapper | {"required": [WRAPPER]}, True
    outputs, output_validator = None, None
    if output_schema is not None:
        outputs, output_validator = compile_schema(
            output_schema, "output_schema", from_hints=from_hints
        )
    definition = described | present(
        inputSchema=signature.schema, outputSchema=outputs, annotations=_annotations(behaviour)
    )
    return Tool(
        name=described["name"],
        signature=signature,
        definition=Raw(encode(definition)),
        output_validator=output_validator,
        wraps_result=wraps_result,
        mirrored=mirrored_parameters(signature.schema),
        permission=permission,
        required_capabilities=required_capabilities,
        scopes=scopes,
    )


def _returned(function: Function) -> Json | None:
    """None for a function that returns content, or does not say."""
    try:
        hint = return_hint(function)
        if hints.peel(hint)[0] in (Any, str, NoneType) or _has_block(hint):
            return None
        return hints.schema_of(hint)
    except ValueError as error:
        raise ValueError(f"in its return type, {error}") from None


def _has_block(hint: Any) -> bool:
    hint = hints.peel(hint)[0]
    return hint in get_args(Block) or any(map(_has_block, get_args(hint)))


def _annotations(behaviour: Sequence[bool | None]) -> dict[str, bool] | None:
    if not all(isinstance(hint, bool | None) for hint in behaviour):
        raise ValueError("read_only, destructive, idempotent and open_world are True or False.")
    names = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")
    return present(**dict(zip(names, behaviour, strict=True))) or None
