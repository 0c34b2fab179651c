from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from soup.keys import keyring

_OPEN_TO_EVERY_ORIGIN = {"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "*"}


@csrf_exempt
@require_http_methods(["GET", "HEAD", "OPTIONS"])
def jwks(request: HttpRequest) -> JsonResponse:
    # A new key signs at once, so a cache must not answer with the set from before a rotation.
    headers = _OPEN_TO_EVERY_ORIGIN | {"Cache-Control": "no-cache"}
    return JsonResponse(keyring.jwks(), headers=headers)
