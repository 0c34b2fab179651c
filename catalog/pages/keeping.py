"""Keeps each published page, compressed, until the catalog changes."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers

from catalog.pages.formats import prefers_markdown
from catalog.storage.memo import Memo

View = Callable[..., HttpResponse]

PAGES_A_VIEW = 1024


@dataclass(frozen=True, slots=True)
class _Page:
    headers: dict[str, str]
    compressed: bytes


class _NoPage(Exception):
    """A redirect or a refusal, which would only crowd out the pages."""

    def __init__(self, response: HttpResponse) -> None:
        self.response = response


def kept(view: View) -> View:
    """For a view that reads the catalog, its path, `q` and Accept, and nothing of who asks."""
    memo = Memo[_Page](PAGES_A_VIEW)

    @wraps(view)
    def serve(request: HttpRequest, **ids: str) -> HttpResponse:
        asked = repr((request.path, request.GET.get("q"), prefers_markdown(request)))
        # An address can be larger than its page.
        key = sha256(asked.encode()).digest()
        try:
            page = memo.recall(key, lambda: _page(view(request, **ids)))
        except _NoPage as other:
            return other.response
        if re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            content, headers = page.compressed, page.headers | {"Content-Encoding": "gzip"}
        else:
            content, headers = gzip.decompress(page.compressed), page.headers
        return HttpResponse(content, headers=headers)

    return serve


def _page(response: HttpResponse) -> _Page:
    if response.status_code != 200:
        raise _NoPage(response)
    patch_vary_headers(response, ["Accept-Encoding"])
    # It is weak because both encodings have it.
    response["ETag"] = f'W/"{sha256(response.content).hexdigest()[:32]}"'
    return _Page(dict(response.items()), gzip.compress(response.content, 6))
