"""The pushed authorization request endpoint (RFC 9126)."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.idp import authorization_requests
from soup.idp.views.decorators import endpoint


@endpoint("POST")
def par(http: HttpRequest) -> HttpResponse:
    return JsonResponse(authorization_requests.push(http), status=201)
