"""How a site's function is called: with typed arguments, or with the ToolCall alone."""

import inspect
import re
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from inspect import Parameter
from types import NoneType, SimpleNamespace
from typing import Any, TypedDict, get_type_hints

import msgspec
from jsonschema.protocols import Validator

from mcp_endpoint.functions import arguments, hints
from mcp_endpoint.functions.call import ToolCall
from mcp_endpoint.functions.coercion import coerce
from mcp_endpoint.functions.progress import Progress
from mcp_endpoint.functions.schemas import compile_schema
from mcp_endpoint.wire.encoding import Json
from mcp_endpoint.wire.messages import as_object

Function = Callable[..., Any]

_NO_ARGUMENTS = {"type": "object", "properties": {}, "additionalProperties": False}
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
# Under `from __future__ import annotations`, ToolCall may be imported only for type checking.
_TOOL_CALL = re.compile(r"""['"]?(\w+\.)*ToolCall( \| None)?['"]?""")


@dataclass(frozen=True, kw_only=True)
class Signature:
    function: Function
    # What clients are told to send.
    schema: Json
    validator: Validator
    # A TypedDict of the arguments. None for a function that takes the ToolCall alone.
    shape: Any = None
    # The arguments that need no validator unless they are wrong.
    plain: frozenset[str] = frozenset()
    call_names: tuple[str, ...] = ()
    progress_names: tuple[str, ...] = ()

    @property
    def typed(self) -> bool:
        return self.shape is not None

    def read(self, given: Json) -> Json:
        return coerce(given, as_object(self.validator.schema)) if self.typed else given

    def bind(self, call: ToolCall, progress: Progress, kind: str) -> Callable[[], Any]:
        """Raises InvalidArguments, which calls the function a `kind`."""
        if not self.typed:
            arguments.validate(self.validator, call.arguments, kind)
            return partial(self.function, call)
        return partial(
            self.function,
            **self._values(call.arguments, kind),
            **dict.fromkeys(self.call_names, call),
            **dict.fromkeys(self.progress_names, progress),
        )

    def _values(self, given: Json, kind: str) -> Any:
        """The validator is far slower than msgspec, and has the better messages."""
        is_plain = self.plain.issuperset(given) and None not in given.values()
        if is_plain and all(map(given.__contains__, self.schema["required"])):
            with suppress(msgspec.ValidationError):
                return msgspec.convert(given, self.shape)
        arguments.validate(self.validator, given, kind)
        return arguments.convert(given, self.shape)


def signature_of(function: Function, input_schema: Mapping[str, Any] | None = None) -> Signature:
    """A mistake is a ValueError with its fix."""
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise ValueError("its function is a generator. Return the whole result.")
    if not _takes_the_call(function, input_schema):
        if input_schema is not None:
            raise ValueError(
                "with an input_schema, its function must take one argument, the ToolCall. "
                "Remove the input_schema to have it made from the type hints."
            )
        return _typed(function)
    try:
        if input_schema is None and _has_options(function):
            return _typed(function)
    except ValueError as error:
        # It can be called as it is, so it may be a tool whose options are not for clients.
        warnings.warn(f"{function} is given no arguments: {error}", stacklevel=3)
    given = _NO_ARGUMENTS if input_schema is None else input_schema
    schema, validator = compile_schema(given, "input_schema")
    return Signature(function=function, schema=schema, validator=validator)


def return_hint(function: Function) -> Any:
    annotation = inspect.signature(function).return_annotation
    return Any if annotation is Parameter.empty else _resolved(annotation, function)


def takes(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except TypeError:
        return False
    return True


def _takes_the_call(function: Function, input_schema: Mapping[str, Any] | None) -> bool:
    if not takes(function, 1):
        return False
    # A decorator may take the call, and hand the function something else.
    parameters = _parameters(function, follow_wrapped=not inspect.isfunction(function))
    if not parameters or parameters[0].kind in _VARIADIC:
        parameters = _parameters(function)
    first = parameters[0]
    if first.name == "call":
        return True
    if input_schema is not None and first.name not in as_object(input_schema).get("properties", ()):
        return True
    is_untyped = first.annotation is Parameter.empty or _hint(first, function) in (Any, object)
    return is_untyped or _is(ToolCall, first, function)


def _has_options(function: Function) -> bool:
    """As `def f(call: ToolCall, limit: int = 10)` has, and `def f(call, now=time.time)` has not."""
    first, *others = _parameters(function)
    is_named = all(
        each.annotation is not Parameter.empty and each.kind not in _VARIADIC for each in others
    )
    return bool(others) and is_named and _is(ToolCall, first, function)


def _typed(function: Function) -> Signature:
    calls, reporters, fields = [], [], []
    for parameter in _parameters(function):
        name = parameter.name
        if parameter.kind in (*_VARIADIC, Parameter.POSITIONAL_ONLY):
            raise ValueError(f"{name!r} cannot be passed by name. Write plain, named parameters.")
        if name == "self":
            raise ValueError("it is a method. Declare a bound one, as in tool()(shop.find).")
        if type(parameter.default).__name__ == "FieldInfo":
            raise ValueError(
                f"{name!r} has pydantic's Field. Write Annotated[int, Meta(ge=1)] = 1."
            )
        if parameter.annotation is Parameter.empty:
            raise ValueError(f"{name!r} has no type hint. Write one, such as `{name}: str`.")
        if _is(ToolCall, parameter, function):
            calls.append(name)
        elif _is(Progress, parameter, function):
            reporters.append(name)
        else:
            required = parameter.default is Parameter.empty
            default = msgspec.NODEFAULT if required else parameter.default
            hint = _hint(parameter, function)
            fields.append(msgspec.inspect.Field(name, name, hint, required, default))
    schema = hints.object_schema(fields, "listed")
    define: Any = TypedDict
    shape = define("Arguments", {field.name: field.type for field in fields}, total=False)
    try:
        msgspec.convert({}, shape)
    except TypeError as error:
        raise hints.unreadable(error) from None
    accepted = hints.object_schema(fields, "accepted")
    return Signature(
        function=function,
        schema=schema,
        validator=compile_schema(accepted, "its hints", from_hints=True)[1],
        shape=shape,
        plain=frozenset(field.name for field in fields if hints.is_plain(field.type)),
        call_names=tuple(calls),
        progress_names=tuple(reporters),
    )


def _parameters(function: Function, *, follow_wrapped: bool = True) -> list[Parameter]:
    """Without those that functools.partial has filled, which no client may replace."""
    found = inspect.signature(function, follow_wrapped=follow_wrapped).parameters
    filled = function.keywords if isinstance(function, partial) else ()
    return [parameter for name, parameter in found.items() if name not in filled]


def _is(kind: type, parameter: Parameter, function: Function) -> bool:
    members = hints.alternatives(_hint(parameter, function))
    return [member for member in members if member is not NoneType] == [kind]


def _hint(parameter: Parameter, function: Function) -> Any:
    if isinstance(parameter.annotation, str) and _TOOL_CALL.fullmatch(parameter.annotation):
        return ToolCall
    return _resolved(parameter.annotation, function)


def _resolved(annotation: Any, function: Function) -> Any:
    """One at a time, since a hint that is never used need not resolve."""
    source = inspect.unwrap(function.func if isinstance(function, partial) else function)
    names = getattr(source, "__globals__", None) or vars(inspect.getmodule(source) or inspect)
    holder = SimpleNamespace(__annotations__={"hint": annotation})
    try:
        return get_type_hints(holder, names, include_extras=True)["hint"]
    except NameError as error:
        raise hints.unreadable(error) from None
