"""Parses YAML into nodes that know their line. Every scalar stays the text that was typed."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from catalog.files.problems import quoted

MAX_BYTES = 5 * 2**20
MAX_DEPTH = 16

_YAML_HINT = " Use plain spaces, and quote text that holds ': ' or begins with a symbol."

# JSON writers escape a character such as an emoji as a surrogate pair, which YAML refuses.
_JSON_ESCAPE = re.compile(rb"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_COMMENT = re.compile(r"[ \t]*(#.*)")
_BLANK = re.compile(r"[ \t]*")


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


@dataclass(frozen=True, slots=True)
class Scalar:
    line: int
    value: str
    quoted: bool
    # What YAML took for its own syntax, though it may have been meant as text.
    dropped: str = ""


@dataclass(frozen=True, slots=True)
class Items:
    line: int
    items: list["Node"]


@dataclass(frozen=True, slots=True)
class Fields:
    line: int
    pairs: list[tuple["Node", "Node"]]


Node = Scalar | Items | Fields


def parse(content: bytes, *, is_json: bool) -> list[Node]:
    """The root of each document in a file."""
    if len(content) > MAX_BYTES:
        raise Unreadable(1, f"The file is over {MAX_BYTES // 2**20} MiB. Split it.")
    if is_json:
        content = _JSON_ESCAPE.sub(_unescape_pair, content)
    lines = content.decode(json.detect_encoding(content), "replace").splitlines()
    try:
        tree = _Tree(yaml.parse(content, yaml.CBaseLoader), lines, is_json)
        return [tree.node(event) for event in tree.events if isinstance(event, yaml.NodeEvent)]
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise Unreadable(line, f"Save the file as UTF-8 text: {error.reason}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        # The cause is often on the line before, and quoting shows a tab or a no-break space.
        near = " and ".join(quoted(text.strip(" ")) for text in lines[max(0, line - 2) : line])
        kind, hint = ("JSON", "") if is_json else ("YAML", _YAML_HINT)
        raise Unreadable(line, f"Not valid {kind} at {near}: {error.problem}.{hint}") from None


def _unescape_pair(match: re.Match[bytes]) -> bytes:
    return json.dumps(json.loads(b'"%s"' % match[0]), ensure_ascii=False)[1:-1].encode()


@dataclass(frozen=True)
class _Tree:
    events: Iterator[yaml.Event]
    lines: list[str]
    is_json: bool

    def node(self, event: Any, depth: int = 1, indent: int = 0) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            if event.style:
                return Scalar(line, event.value, quoted=True)
            value = "" if self.is_json and event.value == "null" else event.value
            return Scalar(line, value, quoted=False, dropped=self._dropped(event, indent))
        if isinstance(event, yaml.AliasEvent):
            message = "YAML aliases are not allowed. Write the value out, or quote it."
            raise Unreadable(line, message)
        if depth > MAX_DEPTH:
            raise Unreadable(line, f"The file is nested more than {MAX_DEPTH} deep.")
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(child, depth + 1, event.start_mark.column))
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(line, children)
        return Fields(line, list(zip(children[::2], children[1::2], strict=True)))

    def _dropped(self, scalar: Any, indent: int) -> str:
        if scalar.anchor:
            return f"&{scalar.anchor}"
        if scalar.tag and scalar.tag.startswith("!"):
            return str(scalar.tag)
        end = scalar.end_mark
        last = self.lines[end.line] if end.line < len(self.lines) else ""
        if comment := _COMMENT.match(last, end.column):
            return comment[1]
        if not _BLANK.fullmatch(last, end.column):
            return ""
        # A comment that is indented like a further line of the value.
        below = (self.lines[number] for number in range(end.line + 1, len(self.lines)))
        comment = _COMMENT.match(next(filter(str.strip, below), ""))
        return comment[1] if comment and comment.start(1) > indent else ""
