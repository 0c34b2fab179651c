"""Python values to JSON that is always valid UTF-8."""

import gc
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db.models import QuerySet
from django.utils.functional import Promise

Json = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")


def _plain(value: Any) -> Any:
    if isinstance(value, str | Promise):
        # str() alone hands back a SafeString unchanged.
        return str.__str__(str(value))
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, QuerySet):
        return list(value)
    raise TypeError(f"{type(value).__name__} cannot be sent as JSON")


_encoder = msgspec.json.Encoder(enc_hook=_plain)


def encode(value: Any) -> bytes:
    """NaN and the infinities become null, and a lone surrogate becomes U+FFFD."""
    try:
        return _encoder.encode(value)
    except UnicodeEncodeError:
        builtins = msgspec.to_builtins(value, enc_hook=_plain)
        return _encoder.encode(_without_surrogates(builtins))


def as_sent(value: Any) -> Any:
    """The plain JSON values that a client would read."""
    return msgspec.json.decode(encode(value))


def _without_surrogates(value: Any) -> Any:
    if isinstance(value, str):
        return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", value)
    if isinstance(value, dict):
        return {_without_surrogates(key): _without_surrogates(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_surrogates(item) for item in value]
    return value


@contextmanager
def collector_paused() -> Iterator[None]:
    """For making many objects. A megabyte of JSON can be half a million lists, and the collector
    would go through them again and again as they are made, for nine tenths of the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def outside_strings(text: bytes) -> bytes:
    """JSON text without its strings, so that its brackets and commas can be counted."""
    unescaped = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    return b"".join(unescaped.split(b'"')[::2])


def present(**members: Any) -> Json:
    """An object without its None members: MCP omits a member where other APIs send null."""
    return {name: value for name, value in members.items() if value is not None}


def excerpt(value: Any, length: int = 60) -> str:
    """A short, quoted, one-line piece of a caller's input, fit for a message or a log."""
    text = value if isinstance(value, str) else encode(value).decode()
    return repr(text if len(text) <= length else f"{text[:length]}...")
