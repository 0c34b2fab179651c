"""What crawlers ask for. Addresses are the site's public ones, whatever host was asked."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from catalog import glossary, queries
from catalog.pages.keeping import kept


@require_safe
@kept
def sitemap(request: HttpRequest) -> HttpResponse:
    protocols = queries.protocols()
    paths = [
        *map(reverse, ["home", "specs", "terms", "choices", "inspect", "jwt", "agents", "sandbox"]),
        *(reverse("protocol", args=[listed.record.id]) for listed in protocols),
        *(flow.path for listed in protocols for flow in listed.flows),
        *(reverse("spec", args=[spec.id]) for spec in queries.specs()),
        *(term.path for term in glossary.terms()),
    ]
    urls = [{"location": settings.BASE_URL + path} for path in paths]
    return render(request, "sitemap.xml", {"urlset": urls}, "application/xml")


@require_safe
def robots_txt(request: HttpRequest) -> HttpResponse:
    text = f"User-agent: *\nAllow: /\n\nSitemap: {settings.BASE_URL}{reverse('sitemap')}\n"
    return HttpResponse(text, "text/plain")
