"""Collects what an inspection has to say. rules.py has each code's severity and source."""

import json
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

from catalog.result_types import CitedSection
from soup.inspector.findings import sections
from soup.inspector.findings.rules import RULES
from soup.inspector.result_types import Finding

# Hostile input can repeat one fault thousands of times.
_MOST_OF_A_CODE = 5
_LONGEST_QUOTE = 64
# Enough to show where two URLs part.
_LONGEST_NAME = 200
_WORST_FIRST = ["error", "warning", "note"]


class UnreadableInput(ValueError):
    """The input cannot be inspected. The message is for the person who pasted it."""


class Findings:
    def __init__(self) -> None:
        self._by_code: dict[str, list[Finding]] = {}

    def __iter__(self) -> Iterator[Finding]:
        return (finding for group in self._by_code.values() for finding in group)

    def __contains__(self, code: str) -> bool:
        return code in self._by_code

    def add(self, code: str, message: str, cited: str | CitedSection | None = None) -> None:
        """`cited` replaces the code's own section, for a rule that several specifications have."""
        severity, usual = RULES[code]
        finding = Finding(code=code, severity=severity, message=message)
        if cited := cited or usual:
            finding["reference"] = sections.cite(cited) if isinstance(cited, str) else cited
        self.include(finding)

    def include(self, finding: Finding) -> None:
        group = self._by_code.setdefault(finding["code"], [])
        if len(group) < _MOST_OF_A_CODE and finding not in group:
            group.append(finding)

    def withdraw(self, *codes: str) -> None:
        for code in codes:
            self._by_code.pop(code, None)

    def compare(
        self, code: str, name: str, found: Any, wanted: Any, source: str, cited: str = ""
    ) -> None:
        """Adds `code` if something is wanted and is not what was found, or in the list found.

        `source` leads up to the wanted value: "you expected".
        """
        values = found if isinstance(found, list) else [found]
        if not wanted or wanted in values:
            return
        shown = " and ".join(map(named, values[:3])) if found else "missing"
        hint = next(filter(None, (_near_miss(value, wanted) for value in values[:3])), "")
        self.add(code, f"{name} is {shown}, but {source} {named(wanted)}.{hint}", cited)


def worst_first(findings: list[Finding]) -> list[Finding]:
    """Whatever was captured a while ago has expired, so another error says more."""
    return sorted(
        findings, key=lambda each: (_WORST_FIRST.index(each["severity"]), each["code"] == "expired")
    )


def quote(value: Any, longest: int = _LONGEST_QUOTE) -> str:
    """A caller's value, made short and inert enough to stand in a sentence that an agent reads."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "an array"
    text = json.dumps(value)
    if len(text) <= longest:
        return text
    return text[:longest].rstrip("\\") + ('…"' if isinstance(value, str) else "…")


def named(value: Any) -> str:
    """As `quote`, for a URL or another name whose end matters."""
    return quote(value, _LONGEST_NAME)


def iso(time: datetime) -> str:
    return time.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _near_miss(found: Any, wanted: Any) -> str:
    if not isinstance(found, str) or not isinstance(wanted, str):
        return ""
    alike: dict[str, Callable[[str], str]] = {
        "a final slash": lambda text: text.rstrip("/"),
        "http against https": lambda text: text.replace("https:", "http:"),
        "letter case": lambda text: text.casefold(),
        "spaces, or + read as a space": lambda text: "".join(text.replace("+", " ").split()),
        "localhost against 127.0.0.1": lambda text: text.replace("127.0.0.1", "localhost"),
    }
    causes = (cause for cause, plain in alike.items() if plain(found) == plain(wanted))
    return next((f" They differ only in {cause}." for cause in causes), "")
