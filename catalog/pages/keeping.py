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
    status: int
    headers: dict[str, str]
    compressed: bytes


def kept(view: View) -> View:
    """For a view that reads the catalog, its path, `q` and Accept, and nothing of who asks."""
    memo = Memo[_Page](PAGES_A_VIEW)

    @wraps(view)
    def serve(request: HttpRequest, **ids: str) -> HttpResponse:
        asked = repr((request.path, request.GET.get("q"), prefers_markdown(request)))
        # An address can be larger than its page.
        key = sha256(asked.encode()).digest()
        page = memo.recall(key, lambda: _page(view(request, **ids)))
        if re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            content, headers = page.compressed, page.headers | {"Content-Encoding": "gzip"}
        else:
            content, headers = gzip.decompress(page.compressed), page.headers
        return HttpResponse(content, status=page.status, headers=headers)

    return serve


def _page(response: HttpResponse) -> _Page:
    patch_vary_headers(response, ["Accept-Encoding"])
    if response.status_code == 200:
        # It is weak because both encodings have it.
        response["ETag"] = f'W/"{sha256(response.content).hexdigest()[:32]}"'
    return _Page(response.status_code, dict(response.items()), gzip.compress(response.content, 6))
