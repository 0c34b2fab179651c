"""A message that has been recognised, with all that is known of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from catalog import glossary, prose
from catalog.result_types import CitedSection
from soup.inspector.findings import Findings, named, quote, worst_first
from soup.inspector.result_types import Finding, MessageKind, SignatureCheck

HIDDEN = "(hidden)"

# A term lists its causes in bold, perhaps under headings.
_HEADING = re.compile(r"^\*\*(.+?)\*\*$", re.MULTILINE)
_CAUSE = re.compile(r"^\d+\. \*\*(.+?)\.?\*\*", re.MULTILINE)
# Entra ID puts its own code at the start of a description.
VENDOR_CODE = re.compile(r"AADSTS\d+")


@dataclass
class Reading:
    kind: MessageKind
    # The id that most flows give to the step where it travels.
    role: str
    # Such as "An ID token from …", with no full stop.
    what: str
    decoded: dict[str, Any]
    # Each is protocol/flow/step. The best comes first.
    steps: list[str]
    findings: Findings = field(default_factory=Findings)
    signature: SignatureCheck | None = None
    parts: list["Reading"] = field(default_factory=list)
    # The values by which a trace ties it to other messages.
    facts: dict[str, Any] = field(default_factory=dict)
    # The terms of the errors that it reports.
    errors: list[glossary.CatalogTerm] = field(default_factory=list)
    # A token in its compact form, or XML, indented.
    source: str = ""
    # The field that held it, if it is a part.
    name: str = ""

    def every_finding(self) -> Iterator[Finding]:
        yield from self.findings
        for part in self.parts:
            yield from part.every_finding()

    @property
    def worst(self) -> Finding | None:
        found = worst_first(list(self.every_finding()))
        return found[0] if found and found[0]["severity"] != "note" else None

    @property
    def has_error(self) -> bool:
        return any(finding["severity"] == "error" for finding in self.every_finding())

    @property
    def summary(self) -> str:
        if worst := self.worst:
            holders = [] if worst in list(self.findings) else self.parts
            name = next((part.name for part in holders if worst in part.every_finding()), "")
            return f"{self.what}. {f'In {quote(name)}: ' * bool(name)}{lead(worst)}"
        if "encrypted" in self.findings or "by_reference" in self.findings:
            return f"{self.what}. No fault was found in the part that can be read."
        if self.signature and self.signature["status"] in ("unknown_key", "not_checked"):
            return f"{self.what}. No fault was found, but its signature is not verified."
        return f"{self.what}. No fault was found."

    def sign(self, signature: SignatureCheck, cited: str) -> None:
        self.signature = signature
        if signature["status"] == "invalid":
            self.findings.add("signature_invalid", signature["detail"], cited)

    def report_error(self, code: str, names: list[str], said: str, protocol_id: str) -> None:
        """Adds the finding `code` for an error that it reports. The most exact name is last."""
        known = [*names, *VENDOR_CODE.findall(said)[:1]]
        terms = filter(None, (error_term(name, protocol_id) for name in known[:4]))
        self.errors = list({term.id: term for term in terms}.values())
        sentence = f"It reports {' / '.join(map(quote, names[:3]))}"
        sentence += f": {named(said)}." if said else "."
        if not self.errors:
            self.findings.add(code, f"{sentence} The catalog lacks it, so see the sender's manual.")
            return
        term = self.errors[-1]
        sentence += f" {prose.first_sentence(term.description)}"
        pieces = ["", *_HEADING.split(term.description)]
        for heading, text in zip(pieces[::2], pieces[1::2], strict=True):
            if causes := "; ".join(map(prose.plain, _CAUSE.findall(text))):
                sentence += (
                    f" Usual causes{f' ({prose.plain(heading)})' * bool(heading)}: {causes}."
                )
        cited = (
            CitedSection(spec=each.spec, section=each.section, title=each.title, url=each.url)
            for each in term.references
        )
        self.findings.add(code, sentence, next(cited, None))


def lead(finding: Finding) -> str:
    """Its first sentence. A full stop inside quotes ends none."""
    found = re.match(r'(?:"(?:[^"\\]|\\.)*+"|[^".]|\.(?! ))*+\.', finding["message"])
    return found[0] if found else finding["message"]


def at(step_id: str, *flows: str) -> list[str]:
    return [f"{flow}/{step_id}" for flow in dict.fromkeys(flows)]


def by(preposition: str, name: Any) -> str:
    """Such as ` from "https://id.example"`, or nothing if there is no name."""
    return f" {preposition} {named(name)}" if name and isinstance(name, str) else ""


def error_term(code: str, protocol_id: str) -> glossary.CatalogTerm | None:
    """Protocols share codes, and borrow them."""
    exact = [term for term in glossary.named(code) if code in (term.name, *term.aliases)]
    return max(exact, key=lambda t: (t.kind == "error", t.applies_to(protocol_id)), default=None)
