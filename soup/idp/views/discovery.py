"""Where a client finds the endpoints and the keys."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from soup.idp import metadata
from soup.idp.errors import OAuthError
from soup.idp.site_issuer import issuer_of
from soup.idp.views.decorators import endpoint
from soup.sandbox import cors

_KEYS_CORS = replace(cors.policy("GET", "HEAD"), allowed=("*",))


@endpoint("GET", "HEAD")
def configuration(http: HttpRequest) -> HttpResponse:
    return JsonResponse(metadata.document(issuer_of(http)))


@csrf_exempt
@_KEYS_CORS.open_to_any_origin
@require_http_methods(["GET", "HEAD"])
def jwks(http: HttpRequest) -> HttpResponse:
    # A new key signs at once, so a cache must not answer with the set from before a rotation.
    return JsonResponse(issuer_of(http).keys.jwks(), headers={"Cache-Control": "no-cache"})


@endpoint("GET", "HEAD", "POST", "PUT", "DELETE")
def unknown(http: HttpRequest) -> HttpResponse:
    """Clients that probe for metadata give up on an HTML 404, so only a browser gets one."""
    if "text/html" in http.headers.get("Accept", ""):
        raise Http404
    listing = issuer_of(http).endpoint("openid_configuration")
    problem = f"There is no such endpoint. None ends in a slash; they are listed at {listing}"
    raise OAuthError("endpoint.unknown", "invalid_request", problem, 404)
