"""Finds a JSON object in other text, or one that is not quite JSON any more."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from soup.inspector.wire.envelope import read_json

_START = re.compile(r"""\{\s*+(?:\\?["'\u201c]|\w++:\s)""")
_PLAIN = str.maketrans("\u201c\u201d\u00a0", '"" ')
_WORDS = {"true": True, "false": False, "null": None, "undefined": None}
# Python's own parser is slow.
_LONGEST_LITERAL = 32 * 1024


def inside(text: str) -> Any:
    """None if there is none."""
    # Members that were copied without their braces.
    text = f"{{{text}}}" if re.match(r'"[^"\n]{1,80}"\s*+:', text) else text
    if not (start := _START.search(text)):
        return None
    for spelling in _spellings(text[start.start() :]):
        with suppress(ValueError, RecursionError):
            end = json.JSONDecoder().raw_decode(spelling)[1]
            break
    else:
        return None
    return read_json(spelling[:end])


def _spellings(text: str) -> Iterator[str]:
    yield text
    # It was a string in other JSON.
    yield text.replace('\\"', '"').replace("\\\\", "\\")
    # A document wrapped it, curled its quotes, or left a comma at its end.
    yield re.sub(r"\n\s*+|,(?=\s*+[}\]])", "", text).translate(_PLAIN)
    # Python warns of an escape that its own repr would not write.
    if len(text) < _LONGEST_LITERAL and not re.search(r"\\[^\\'nrtux]", text):
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            # Node prints an object much as Python does, but with bare names.
            literal = re.sub(r"([{,]\s*+)(\w++):\s++", r"\1'\2': ", text[: text.rfind("}") + 1])
            literal = re.sub(
                r"': (true|false|null|undefined)\b", lambda m: f"': {_WORDS[m[1]]}", literal
            )
            yield json.dumps(ast.literal_eval(literal))
