"""The catalog's pages."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from catalog import citations, queries, search, slot
from catalog.pages import diagram, markdown, mermaid, purposes
from catalog.pages.formats import respond
from catalog.pages.keeping import kept
from catalog.pages.serving import catalog_page, previews, respelled

# The home page offers those that the catalog has.
STARTING_POINTS = {
    ("oauth2", "authorization_code_pkce"): "What does PKCE protect?",
    ("oidc", "oidc_authorization_code"): "How does “Sign in with…” work?",
    ("oauth2", "browser_app"): "Where does a single-page app keep its tokens?",
    ("webauthn", "authentication"): "How do passkeys stop phishing?",
}


@catalog_page
def home(request: HttpRequest) -> HttpResponse:
    protocols = _largest_first(queries.protocols(drafts=previews(request)))
    flows = {(flow.protocol, flow.id): flow for listed in protocols for flow in listed.flows}
    context = {
        "protocols": protocols,
        "purposes": purposes.grouped(protocols).items(),
        "flow_count": len(flows),
        "live_count": sum(flow.executable for flow in flows.values()),
        "questions": [(text, flows[id]) for id, text in STARTING_POINTS.items() if id in flows],
    }
    return respond(request, "catalog/home.html", context, lambda: markdown.index(protocols))


@require_safe
@kept
def llms_txt(request: HttpRequest) -> HttpResponse:
    text = markdown.index(_largest_first(queries.protocols()))
    return HttpResponse(text, "text/plain; charset=utf-8")


@catalog_page
def results(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    hits, problem = search.Hits(), ""
    try:
        hits = search.search(query, search.MAX_LIMIT)
    except search.QueryTooLong as error:
        query, problem = query[: search.MAX_QUERY_LENGTH], str(error)
    names = {listed.record.id: listed.record.name for listed in queries.protocols()}
    context = {
        "query": query,
        "problem": problem,
        "corrected": hits.corrected,
        "unknown": hits.unknown,
        "hits": [(hit, names.get(hit.protocol_id or "")) for hit in hits],
    }
    return respond(
        request,
        "catalog/search.html",
        context,
        lambda: markdown.results(hits, problem),
        status=400 if problem else 200,
    )


@catalog_page
def protocol(request: HttpRequest, protocol_id: str) -> HttpResponse:
    found = queries.protocol(protocol_id, drafts=previews(request))
    categories: dict[str, list[queries.CatalogFlow]] = {}
    for listed in found.flows:
        categories.setdefault(listed.category.replace("-", " "), []).append(listed)
    context = {"protocol": found.record, "specs": found.specs, "categories": [*categories.items()]}
    return respelled(request, "protocol", found.record.id) or respond(
        request, "catalog/protocol.html", context, lambda: markdown.protocol(found)
    )


@catalog_page
def flow(request: HttpRequest, protocol_id: str, flow_id: str) -> HttpResponse:
    parent = queries.protocol(protocol_id, drafts=previews(request))
    found = queries.flow(protocol_id, flow_id, drafts=previews(request))
    context = {
        "protocol": parent.record,
        "flow": found,
        "address": settings.BASE_URL + found.path,
        "executor": slot.executor,
        "mermaid": mermaid.source(found),
        "related": [f for f in parent.flows if f.category == found.category and f.pk != found.pk],
    }
    return respelled(request, "flow", found.protocol, found.id) or respond(
        request, "catalog/flow.html", context, lambda: markdown.flow(parent.record, found)
    )


@catalog_page
def flow_svg(request: HttpRequest, protocol_id: str, flow_id: str) -> HttpResponse:
    found = queries.flow(protocol_id, flow_id, drafts=previews(request))
    context = {"flow": found, "sheet": diagram.sheet(found)}
    response = render(request, "diagram/file.svg", context, "image/svg+xml; charset=utf-8")
    name = f"{found.protocol}-{found.id}.svg"
    response["Content-Disposition"] = content_disposition_header(False, name) or ""
    return response


@catalog_page
def specs(request: HttpRequest) -> HttpResponse:
    listed = queries.specs(drafts=previews(request))
    found = sorted(listed, key=lambda spec: citations.reading_order(spec.label))
    protocols = queries.protocols()
    rows = [(spec, [p.record for p in protocols if spec in p.specs]) for spec in found]
    groups = [
        ("RFCs", [row for row in rows if row[0].rfc_number]),
        ("Other specifications", [row for row in rows if not row[0].rfc_number]),
    ]
    return respond(request, "catalog/specs.html", {"groups": groups}, lambda: markdown.specs(found))


@catalog_page
def spec(request: HttpRequest, spec_id: str) -> HttpResponse:
    found = queries.spec(spec_id, drafts=previews(request))
    sections = citations.by_section(found, drafts=previews(request))
    context = {
        "spec": found,
        "sections": sections,
        "protocols": [listed.record for listed in queries.protocols() if found in listed.specs],
    }
    return respelled(request, "spec", found.id) or respond(
        request, "catalog/spec.html", context, lambda: markdown.spec(found, sections)
    )


def _largest_first(protocols: list[queries.CatalogProtocol]) -> list[queries.CatalogProtocol]:
    return sorted(protocols, key=lambda listed: -len(listed.flows))
