"""A flow as the source of a Mermaid sequence diagram."""

import re

from catalog import records
from catalog.pages.steps import actors, steps

_ARROWS = {"request": "->>", "response": "-->>", "redirect": "--)", "internal": "->>"}


def source(flow: records.FlowRecord) -> str:
    lines = ["sequenceDiagram", "autonumber"]
    lines += [f"participant A{a.place} as {_text(a.name)}" for a in actors(flow).values()]
    lines += [
        f"A{step.sender.place}{_ARROWS[step.record.type]}A{step.receiver.place}: "
        + _text(step.record.name)
        for step in steps(flow)
    ]
    return "\n    ".join(lines) + "\n"


def _text(name: str) -> str:
    """Mermaid reads markup, comments and statements in a label, but not in its entity codes."""
    return re.sub(r"[^\w .,'()/?-]", lambda found: f"#{ord(found[0])};", name)
