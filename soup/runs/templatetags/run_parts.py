from contextlib import suppress
from typing import Any

from django import template

from catalog import glossary, ids, queries
from soup.runs import registry
from soup.runs.engine import inputs
from soup.runs.execute import NotExecutable, runner_of
from soup.runs.pages import messages

register = template.Library()

register.filter("values", messages.values)
register.filter("layers", messages.layers)


@register.inclusion_tag("runs/error_link.html")
def error_link(code: str | None, protocol_id: str, classes: str = "") -> dict[str, Any]:
    """A link to an error's term, if it has one. Protocols share codes, and borrow them."""
    named = glossary.named(code) if code else []
    exact = [term for term in named if code in (term.name, *term.aliases)]
    term = max(exact, key=lambda t: (t.kind == "error", t.applies_to(protocol_id)), default=None)
    return {"code": code, "term": term, "classes": classes}


@register.simple_tag
def run_options(
    flow: queries.CatalogFlow, typed: dict[str, str] | None = None
) -> dict[str, Any] | None:
    """What runs/start.html offers, or None if it cannot be run, as a previewed draft cannot."""
    with suppress(queries.NotFound, NotExecutable):
        runner = runner_of(queries.flow(flow.protocol, flow.id))
        return {
            "fields": [
                (each, (typed or {}).get(each.name, each.default)) for each in runner.inputs
            ],
            "variants": runner.variants.values(),
            "manual": registry.rules(ids.key(flow.protocol)).manual,
            "max_length": inputs.MAX_LENGTH,
        }
    return None
