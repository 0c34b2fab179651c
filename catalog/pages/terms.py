"""The pages of terms."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from catalog import glossary, queries
from catalog.models import TermKind
from catalog.pages import markdown
from catalog.pages.formats import respond
from catalog.pages.serving import catalog_page, previews, respelled

HEADINGS = {
    TermKind.ERROR: "Errors",
    TermKind.CLAIM: "Claims",
    TermKind.PARAMETER: "Parameters",
    TermKind.CONCEPT: "Concepts",
    TermKind.CHOICE: "Choices",
}


@catalog_page
def index(request: HttpRequest) -> HttpResponse:
    every = glossary.terms(drafts=previews(request))
    kinds = {heading: [t for t in every if t.kind == kind] for kind, heading in HEADINGS.items()}
    groups = [(heading, terms) for heading, terms in kinds.items() if terms]
    return respond(
        request, "catalog/terms.html", {"groups": groups}, lambda: markdown.terms("Terms", groups)
    )


@catalog_page
def choices(request: HttpRequest) -> HttpResponse:
    every = [t for t in glossary.terms(drafts=previews(request)) if t.kind == TermKind.CHOICE]
    # By the names that the manual asks for: "Which flow for a CLI?" and "DPoP or mutual TLS".
    situations = [term for term in every if term.name.startswith("Which flow")]
    parts = {
        "What are you building?": situations,
        "One or the other?": [term for term in every if term not in situations],
    }
    groups = [(heading, terms) for heading, terms in parts.items() if terms]
    return respond(
        request,
        "catalog/choices.html",
        {"groups": groups},
        lambda: markdown.terms("Which flow do I need?", groups),
    )


@catalog_page
def term(request: HttpRequest, term_id: str) -> HttpResponse:
    try:
        found = glossary.term(term_id, drafts=previews(request))
    except queries.NotFound:
        return redirect(glossary.look_up(term_id)[0].path)
    return respelled(request, "term", found.id) or _page(request, found)


@catalog_page
def parameter(request: HttpRequest, protocol_id: str, name: str) -> HttpResponse:
    drafts = previews(request)
    try:
        return _page(request, glossary.parameter(protocol_id, name, drafts=drafts))
    except queries.NotFound:
        # The whole path may be a term's name, such as tools/call, or it may have a term by now.
        named = glossary.named(f"{protocol_id}/{name}", drafts=drafts) or [
            each for each in glossary.named(name, drafts=drafts) if each.applies_to(protocol_id)
        ]
        if not named:
            raise
        return redirect(named[0].path)


def _page(request: HttpRequest, found: glossary.CatalogTerm) -> HttpResponse:
    drafts = previews(request)
    uses = glossary.uses(found, drafts=drafts)
    flows: dict[queries.CatalogFlow, list[queries.ListedStep]] = {}
    for step in uses:
        flows.setdefault(step.flow, []).append(step)
    context = {
        "term": found,
        "protocols": [queries.protocol(id, drafts=drafts).record for id in found.protocols],
        "flows": list(flows.items()),
        "namesakes": glossary.namesakes(found),
    }
    return respond(request, "catalog/term.html", context, lambda: markdown.term(found, uses))
