"""The catalog's pages as Markdown, for agents that fetch them."""

import re
from collections.abc import Iterable

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse

from catalog import prose, queries, records, search, slot
from catalog.pages import citations, mermaid

_PROVENANCE = "The built-in catalog is model-written. Each step's sources have the last word."


def index(protocols: list[queries.CatalogProtocol]) -> str:
    """The home page, which is also /llms.txt."""
    base = settings.BASE_URL
    blocks = [
        "# Protocol Soup",
        "> How identity protocols work, step by step, with each step cited to its specification.",
        _PROVENANCE,
        "Ask for any catalog page with `Accept: text/markdown` to get it as Markdown. Search at "
        f"{base}{reverse('search')}?q=pkce. The MCP endpoint is {base}{reverse('mcp')}, and the "
        f"REST API is described at {base}/api/schema/.",
    ]
    if slot.executor:
        blocks.append(render_to_string(slot.executor.index_template, {"base": base}))
    for listed in protocols:
        record = listed.record
        overview = f"- {_link(record.name, 'protocol', record.id)}: {_summary(record)}"
        blocks += [f"## {_text(record.name)}", _lines([overview, *map(_flow_item, listed.flows)])]
    blocks += ["## Optional", f"- {_link('Specifications', 'specs')}: What the flows cite."]
    return _page(blocks)


def protocol(protocol: queries.CatalogProtocol) -> str:
    record = protocol.record
    return _page(
        [
            f"# {_text(record.name)}{_marks(record)}",
            record.description,
            "## Flows",
            _lines(map(_flow_item, protocol.flows)),
            "## Specifications",
            _lines(map(_spec_item, protocol.specs)),
        ]
    )


def flow(parent: records.ProtocolRecord, flow: queries.CatalogFlow) -> str:
    blocks = [
        f"# {_text(flow.name)}{_marks(flow)}",
        f"A flow of {_link(parent.name, 'protocol', parent.id)}{_marks(parent)}.",
        flow.description,
        _PROVENANCE,
        f"```mermaid\n{mermaid.source(flow)}```",
    ]
    if slot.executor and flow.executable:
        context = {"flow": flow, "base": settings.BASE_URL}
        blocks.append(render_to_string(slot.executor.markdown_template, context))
    for number, step in enumerate(flow.steps, 1):
        route = " to ".join(map(_text, dict.fromkeys([step.sender, step.receiver])))
        blocks += [f"## {number}. {_text(step.name)}", f"{route} ({step.type})", step.description]
        for heading, items in [
            ("Parameters", [_parameter(parameter) for parameter in step.parameters]),
            ("Security", step.security),
            ("References", [_reference(reference) for reference in step.references]),
        ]:
            if items:
                blocks += [f"### {heading}", _lines("- " + i.replace("\n", "\n  ") for i in items)]
    return _page(blocks)


def specs(specs: list[records.SpecRecord]) -> str:
    return _page(["# Specifications", _lines(map(_spec_item, specs))])


def spec(spec: records.SpecRecord, sections: list[citations.Section]) -> str:
    blocks = [f"# {_text(spec.label)}: {_text(spec.title)}", f"The text is at <{spec.url}>."]
    for section in sections:
        cited = section.citation
        steps = (
            f"- [{_text(step.flow.name)}: {_text(step.step_name)}]"
            f"({_url('flow', step.flow.protocol, step.flow.id)}#step-{step.step_id})"
            for step in section.steps
        )
        heading = f"{citations.section_label(cited.section)} {cited.title}"
        blocks += [f"## {_text(heading)}", _lines(steps)]
    return _page(blocks)


def results(hits: list[search.Hit], problem: str) -> str:
    found = (f"- [{_text(h.title)}]({settings.BASE_URL}{h.path}): {_text(h.snippet)}" for h in hits)
    return _page(["# Search", problem or _lines(found) or "Nothing matches."])


def not_found(reason: str) -> str:
    return _page(["# Not found", _text(reason)])


def _flow_item(flow: queries.CatalogFlow) -> str:
    return f"- {_link(flow.name, 'flow', flow.protocol, flow.id)}{_marks(flow)}: {_summary(flow)}"


def _spec_item(spec: records.SpecRecord) -> str:
    return f"- {_link(spec.label, 'spec', spec.id)}: {_text(spec.title)}"


def _parameter(parameter: records.ParameterRecord) -> str:
    required = " (required)" if parameter.required else ""
    example = f" Example: {_code(parameter.example)}" if parameter.example else ""
    return f"{_code(parameter.name)}{required}: {parameter.description}{example}"


def _reference(cited: records.ReferenceRecord) -> str:
    label = cited.label if isinstance(cited, queries.Citation) else cited.spec
    name = f"{label} {citations.section_label(cited.section)}, {cited.title}"
    return f"[{_text(name)}](<{re.sub(r'([<>])', _escaped, cited.url)}>)"


def _marks(record: records.ProtocolRecord | records.FlowRecord) -> str:
    deprecated = isinstance(record, records.FlowRecord) and record.status == "deprecated"
    runs = isinstance(record, queries.CatalogFlow) and record.executable
    return " (draft)" * record.draft + " (deprecated)" * deprecated + " (runs live)" * runs


def _summary(record: records.ProtocolRecord | records.FlowRecord) -> str:
    return _text(prose.first_sentence(record.description))


def _link(text: str, page: str, *ids: str) -> str:
    return f"[{_text(text)}]({_url(page, *ids)})"


def _url(page: str, *ids: str) -> str:
    return settings.BASE_URL + reverse(page, args=ids)


def _text(text: str) -> str:
    # An underscore inside a word is not emphasis, and names like client_id are full of them.
    return re.sub(r"[\\`*\[\]<>&#~]|(?<![^\W_])_|_(?![^\W_])", _escaped, text)


def _escaped(found: re.Match[str]) -> str:
    return "\\" + found[0]


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    space = " " * ("`" in text)
    return f"{fence}{space}{' '.join(text.splitlines())}{space}{fence}"


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(lines)


def _page(blocks: list[str]) -> str:
    return "\n\n".join(block.strip() for block in blocks if block.strip()) + "\n"
