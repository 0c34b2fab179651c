from contextlib import suppress
from typing import Any

from django import template

from catalog import ids, queries
from soup.inspector.reading import error_term
from soup.runs import registry
from soup.runs.engine import inputs
from soup.runs.execute import NotExecutable, runner_of
from soup.runs.pages import messages

register = template.Library()

register.filter("values", messages.values)
register.filter("layers", messages.layers)


@register.inclusion_tag("runs/error_link.html")
def error_link(code: str | None, protocol_id: str, classes: str = "") -> dict[str, Any]:
    """A link to an error's term, if it has one."""
    return {"code": code, "term": code and error_term(code, protocol_id), "classes": classes}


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
