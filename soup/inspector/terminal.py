"""A reading as plain text, for `soup inspect`."""

import textwrap
from collections.abc import Iterator

from django.conf import settings

from soup.inspector import explanations, results
from soup.inspector.findings import worst_first
from soup.inspector.reading import Reading
from soup.inspector.trace.traces import Trace

_WIDTH = 100


def text(reading: Reading) -> str:
    """A message's own control characters are written as escapes, so none reaches the terminal."""
    lines = (
        "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
        for line in _lines(reading, "")
    )
    return "\n".join(line.rstrip() for line in lines)


def _lines(reading: Reading, indent: str) -> Iterator[str]:
    yield from _wrapped(f"{reading.name or reading.kind}: {reading.summary}", indent)
    if signature := reading.signature:
        yield ""
        yield from _wrapped(f"Signature {signature['status']}: {signature['detail']}", indent)
    for finding in worst_first(list(reading.findings)):
        yield ""
        yield from _wrapped(
            f"{finding['severity']} {finding['code']}: {finding['message']}", indent
        )
        if "reference" in finding:
            yield f"{indent}  {finding['reference']['url']}"
    if not indent:
        for number, step in enumerate(results.listed_steps(reading)):
            yield from ["", "Steps"] * (not number)
            yield f"  {step.flow.name}: {step.name}  {settings.BASE_URL}{step.path}"
    if not isinstance(reading, Trace):
        yield from _fields(reading, indent)
    for number, part in enumerate(reading.parts):
        yield ""
        if isinstance(reading, Trace):
            heading = reading.decoded["messages"][number]
            shown = (
                heading[name] for name in ("step", "method", "url", "status") if name in heading
            )
            yield f"Message {number + 1}: {' '.join(map(str, shown))}"
        yield from _lines(part, f"{indent}    ")


def _fields(reading: Reading, indent: str) -> Iterator[str]:
    for group in explanations.groups(reading):
        yield from ("", indent + group.title)
        for member in group.members:
            margin = indent + "  " * (member.depth + 1)
            time = f" ({member.time:%Y-%m-%d %H:%M:%S} UTC)" if member.time else ""
            yield f"{margin}{member.name}: {member.value_text}{time}"
            if member.explanation:
                yield from _wrapped(f"# {member.explanation.text}", f"{margin}    ")
    for name in ("payloadText", "disclosures") if reading.kind == "jwt" else ():
        if reading.decoded.get(name):
            yield from ("", f"{indent}{name}: {reading.decoded[name]}")


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=f"{indent}  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
