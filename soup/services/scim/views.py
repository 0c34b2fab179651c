"""The endpoints for programs."""

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.sandbox.guard import Guard
from soup.sandbox.requests import read_json
from soup.services.scim import dialects, directories, limits
from soup.services.scim.errors import error_response

guard = Guard("scim", error_response)


@guard.endpoint("POST")
def create_directory(http: HttpRequest) -> HttpResponse:
    token, directory = directories.create(http)
    made = {"baseUrl": directories.url("root"), "token": token, "expires": directory.expires_at}
    return JsonResponse(made, status=201)


@guard.endpoint("DELETE")
def delete_directory(http: HttpRequest) -> HttpResponse:
    directories.authenticate(http).delete()
    return HttpResponse(status=204)


@guard.endpoint("GET", "POST", "PUT", "PATCH", "DELETE")
def scim(http: HttpRequest, path: str = "") -> HttpResponse:
    from soup.services.scim.service import serve

    query = dialects.standard_query(http.GET.dict())
    body = {} if http.method in ("GET", "DELETE") else dialects.standard_body(read_json(http))
    conditions = {name: http.headers.get(name, "") for name in ("If-Match", "If-None-Match")}
    limits.check_request(query | conditions, body)
    return serve(http, f"/{path}", query, msgspec.json.encode(body))
