"""Lets a test read, as JSON, what a page would have a browser post or a person read."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse

from soup.middleware.fast_path import Handler
from soup.sandbox import refusals
from soup.sandbox.html import Page


def forms_as_json(get_response: Handler) -> Handler:
    def middleware(http: HttpRequest) -> HttpResponseBase:
        response = get_response(http)
        wants_json = http.headers.get("Accept") == "application/json"
        if not (wants_json and isinstance(response, HttpResponse)):
            return response
        if "text/html" not in response["Content-Type"] or not response.content:
            return response
        page = Page(response.text)
        if "form-post" in page.texts:
            answer = JsonResponse({"url": page.action, "form": page.hidden})
        elif "continue" in page.links:
            answer = JsonResponse({"url": page.links["continue"], "form": None})
        elif reason := refusals.reason(http.META):
            answer = JsonResponse({"detail": reason}, status=response.status_code)
        else:
            return response
        answer.cookies, answer["Cache-Control"] = response.cookies, "no-store"
        return answer

    return middleware
