"""Reads a token's JSON into values that any client can be sent."""

import json
import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from mcp_endpoint.shared import outside_strings
from soup.inspector.findings import Findings, quote

MAX_DEPTH = 64


class NotJSON(ValueError):
    """The message ends a sentence that begins with what was read: "The payload ..."."""


class TooDeep(NotJSON):
    def __init__(self) -> None:
        super().__init__(f"is nested more than {MAX_DEPTH} levels deep")


def read(data: bytes, findings: Findings, duplicate_code: str = "duplicate_claim") -> Any:
    try:
        value = json.loads(
            data.decode(),
            object_pairs_hook=partial(_object, findings, duplicate_code),
            parse_int=partial(_number, findings, int),
            parse_float=partial(_number, findings, float),
            parse_constant=_refuse_constant,
        )
    except UnicodeDecodeError:
        raise NotJSON("is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        if error.doc.startswith("\ufeff"):
            raise NotJSON("begins with a byte order mark, which JSON does not allow") from None
        raise NotJSON(f"is not JSON: reading stopped at character {error.pos + 1}") from None
    except RecursionError:
        raise TooDeep from None
    return _portable(value, findings, MAX_DEPTH)


def read_object(
    data: bytes, findings: Findings, duplicate_code: str = "duplicate_claim"
) -> dict[str, Any]:
    value = read(data, findings, duplicate_code)
    if not isinstance(value, dict):
        raise NotJSON("is JSON but not an object")
    return value


def count_values(data: bytes) -> int:
    """How many values a parser would meet, without parsing. An empty array or object counts two."""
    if not data.lstrip().startswith((b"{", b"[")):
        return 1
    structure = outside_strings(data)
    return 1 + sum(structure.count(mark) for mark in b",[{")


def is_too_large(literal: str) -> bool:
    """Whether this text is a number past the range of a 64-bit float."""
    try:
        return literal[-1:].isdecimal() and math.isinf(float(literal))
    except ValueError:
        return False


def _object(findings: Findings, code: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        for name, count in Counter(name for name, _ in pairs).items():
            if count > 1:
                findings.add(
                    code,
                    f"{quote(name)} appears {count} times. The last is shown; "
                    "another parser may take the first or refuse the token.",
                )
    return members


def _number(findings: Findings, parse: Callable[[str], float], literal: str) -> float | str:
    if not is_too_large(literal):
        return parse(literal)
    findings.add(
        "number_too_large", "A number is past the range of a 64-bit float, and is shown as text."
    )
    return literal


def _refuse_constant(name: str) -> None:
    raise NotJSON(f"holds {name}, which JSON does not have")


def _portable(value: Any, findings: Findings, levels: int) -> Any:
    if isinstance(value, str):
        text = value if value.isascii() else value.encode(errors="backslashreplace").decode()
        if text != value:
            findings.add(
                "lone_surrogate",
                "A string holds half of a UTF-16 surrogate pair, as when text is cut inside an "
                "emoji. It is shown as its escape; strict parsers refuse it.",
            )
        return text
    if not isinstance(value, dict | list):
        return value
    if not levels:
        raise TooDeep
    if isinstance(value, list):
        return [_portable(item, findings, levels - 1) for item in value]
    return {
        _portable(name, findings, levels): _portable(item, findings, levels - 1)
        for name, item in value.items()
    }
