"""What every catalog page has in common: previews, spellings and unknown ids."""

from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from catalog import queries
from catalog.pages import markdown
from catalog.pages.formats import respond
from catalog.pages.keeping import View, kept


def previews(request: HttpRequest) -> bool:
    """Whether this visitor sees drafts."""
    return any(map(request.user.has_perm, ["catalog.view_flow", "catalog.change_flow"]))


def catalog_page(view: View) -> View:
    published = kept(view)

    @require_safe
    @wraps(view)
    def serve(request: HttpRequest, **ids: str) -> HttpResponse:
        # Whoever is signed in may see drafts, and links to the editor.
        is_signed_in = request.user.is_authenticated
        try:
            response = (view if is_signed_in else published)(request, **ids)
        except queries.NotFound as error:
            response = _not_found(request, error)
        if is_signed_in and previews(request):
            add_never_cache_headers(response)
        return response

    return serve


def _not_found(request: HttpRequest, error: queries.NotFound) -> HttpResponse:
    context = {"reason": error.reason, "closest": list(error.closest.items())}
    return respond(request, "404.html", context, lambda: markdown.not_found(error), 404)


def respelled(request: HttpRequest, page: str, *ids: str) -> HttpResponse | None:
    """A redirect, if the request spells an id in some other way."""
    path = reverse(page, args=ids)
    # Not permanent: an admin can change an id's - to _, and a cached redirect would then loop.
    return None if path == request.path else redirect(path)
