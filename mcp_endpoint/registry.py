"""The `tool` decorator, and the registry that holds one endpoint's tools."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar
from weakref import WeakSet

from django.core.exceptions import ImproperlyConfigured
from msgspec import Raw

from mcp_endpoint.conf import server_name
from mcp_endpoint.tools.declarations import Permission, Tool, ToolFunction
from mcp_endpoint.tools.schemas import compile_schema, mirrored_parameters
from mcp_endpoint.wire.encoding import encode, present

F = TypeVar("F", bound=ToolFunction)

_NO_ARGUMENTS = {"type": "object", "properties": {}, "additionalProperties": False}
_TOOL_NAME = re.compile(r"[A-Za-z0-9_.-]{1,128}")
# RFC 6749 section 3.3. It keeps a scope safe to quote in WWW-Authenticate.
_WORD = re.compile(r"[\x21\x23-\x5b\x5d-\x7e]+")

all_registries: WeakSet["Registry"] = WeakSet()


class Registry:
    """The tools of one endpoint. `name` and `instructions` replace the settings of those names."""

    def __init__(self, *, name: str | None = None, instructions: str | None = None) -> None:
        try:
            self.name = None if name is None else server_name(name)
        except ValueError as error:
            raise ImproperlyConfigured(f"A Registry's name must be {error}.") from None
        self.instructions = instructions
        self.tools: dict[str, Tool] = {}
        all_registries.add(self)

    def tool(
        self,
        *positional: None,
        name: str | None = None,
        title: str | None = None,
        description: str | None = None,
        input_schema: Mapping[str, Any] = _NO_ARGUMENTS,
        output_schema: Mapping[str, Any] | None = None,
        read_only: bool | None = None,
        destructive: bool | None = None,
        idempotent: bool | None = None,
        open_world: bool | None = None,
        permission: Permission | None = None,
        required_capabilities: Sequence[str] = (),
        scopes: Sequence[str] = (),
    ) -> Callable[[F], F]:
        """Declares the decorated function as a tool, and leaves the function as it is."""
        if positional:
            raise ImproperlyConfigured("Write @tool() with brackets, and its options as keywords.")

        def register(function: F) -> F:
            tool_name = getattr(function, "__name__", "") if name is None else name
            try:
                self._check_name(tool_name)
                _check_function(function, "its function")
                if permission is not None:
                    _check_function(permission, "permission")
                inputs, input_validator = compile_schema(input_schema, "input_schema")
                outputs, output_validator = None, None
                if output_schema is not None:
                    outputs, output_validator = compile_schema(output_schema, "output_schema")
                definition = present(
                    name=tool_name,
                    title=None if title is None else str(title),
                    description=str(description or inspect.getdoc(function) or "") or None,
                    inputSchema=inputs,
                    outputSchema=outputs,
                    annotations=_annotations(read_only, destructive, idempotent, open_world),
                )
                self.tools[tool_name] = Tool(
                    name=tool_name,
                    function=function,
                    definition=Raw(encode(definition)),
                    input_validator=input_validator,
                    output_validator=output_validator,
                    mirrored=mirrored_parameters(inputs),
                    permission=permission,
                    required_capabilities=_words(required_capabilities, "required_capabilities"),
                    scopes=_words(scopes, "scopes"),
                )
            except ValueError as error:
                where = f"MCP tool {tool_name!r} in {function.__module__}"
                raise ImproperlyConfigured(f"{where}: {error}") from None
            return function

        return register

    def _check_name(self, name: object) -> None:
        if not isinstance(name, str) or not _TOOL_NAME.fullmatch(name):
            raise ValueError("pass a name= of 1 to 128 ASCII letters, digits, '_', '-' or '.'.")
        if name in self.tools:
            module = self.tools[name].function.__module__
            raise ValueError(f"{module} already has a tool of that name. Pass another as name=.")


def _check_function(function: Callable[..., object], role: str) -> None:
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        raise ValueError(
            f"{role} is async. Use a plain def, and asgiref's async_to_sync for what it awaits."
        )
    if inspect.isgeneratorfunction(function):
        raise ValueError(f"{role} is a generator. Return the whole result.")
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        raise ValueError(f"{role} must take one argument, the ToolCall.") from None


def _annotations(*hints: bool | None) -> dict[str, bool] | None:
    if not all(isinstance(hint, bool | None) for hint in hints):
        raise ValueError("read_only, destructive, idempotent and open_world are True or False.")
    names = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")
    return present(**dict(zip(names, hints, strict=True))) or None


def _words(values: Sequence[str], option: str) -> tuple[str, ...]:
    listed = isinstance(values, list | tuple)
    if not listed or not all(isinstance(word, str) and _WORD.fullmatch(word) for word in values):
        raise ValueError(f"{option} must be a list of names, each without spaces or quotes.")
    return tuple(values)


default_registry = Registry()
tool = default_registry.tool
