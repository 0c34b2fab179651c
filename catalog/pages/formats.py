"""Answers in HTML or in Markdown, as the Accept header prefers."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers

_MARKDOWN = "text/markdown; charset=utf-8"


def respond(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    as_markdown: Callable[[], str],
    status: int = 200,
) -> HttpResponse:
    if prefers_markdown(request):
        response = HttpResponse(as_markdown(), _MARKDOWN, status)
    else:
        response = render(request, template, context, status=status)
    patch_vary_headers(response, ["Accept"])
    return response


def prefers_markdown(request: HttpRequest) -> bool:
    try:
        return request.get_preferred_type(["text/html", _MARKDOWN]) == _MARKDOWN
    except ValueError:  # A parameter in Accept names an encoding that does not exist.
        return False
