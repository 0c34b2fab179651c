"""Refuses a request that is larger than real use, before Django parses it.

Django's parsers of headers and forms are written in Python, and some take quadratic time.
"""

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.db import OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from soup.middleware.fast_path import Handler
from soup.middleware.outages import unavailable
from soup.middleware.refusals import refuse

KIB = 1024
MAX_ADDRESS = 8 * KIB
MAX_HEADERS = 32 * KIB
MAX_ACCEPT = KIB
MAX_FORM = 32 * KIB
MAX_FIELDS = 100
MAX_PARTS = 16
# A token and a key of 64 KiB each, with every byte percent-encoded.
# Likewise, SAML metadata of 64 KiB. The inspector's text and key go as multipart, unencoded.
LARGER_FORMS = {
    "/inspect/": 1400 * KIB,
    "/jwt/": 400 * KIB,
    "/saml/": 200 * KIB,
    "/saml/register": 200 * KIB,
}
_MULTIPART = "multipart/form-data"
_PLAIN = bytes(range(128)).replace(b"%", b"")


def limit_heads(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        # The provider has a limit of its own for queries, which carry signed requests.
        query = "" if request.path_info.startswith("/idp/") else meta.get("QUERY_STRING", "")
        if len(request.path) + len(query) > MAX_ADDRESS:
            return refuse(request, 414, f"An address is at most {MAX_ADDRESS // KIB} KiB.")
        if len(meta.get("HTTP_ACCEPT", "")) > MAX_ACCEPT:
            return refuse(request, 431, f"The Accept header is at most {MAX_ACCEPT // KIB} KiB.")
        if sum(len(k) + len(v) for k, v in meta.items() if k.startswith("HTTP_")) > MAX_HEADERS:
            reason = f"Headers, cookies included, are at most {MAX_HEADERS // KIB} KiB in all."
            return refuse(request, 431, reason)
        if "\\" in (cookies := meta.get("HTTP_COOKIE", "")):
            # Python unescapes these in quadratic time, and none of the site's own has any.
            meta["HTTP_COOKIE"] = ";".join(each for each in cookies.split(";") if "\\" not in each)
        return get_response(request)

    return middleware


def limit_forms(get_response: Handler) -> Handler:
    """Only staff may send a large form. The CSRF check would parse anyone's, at any address."""
    admin_root = reverse("admin:index")
    doors = {reverse("admin:login"), reverse("admin:logout")}

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST":
            return get_response(request)
        if not request.path.startswith(admin_root) or request.path in doors:
            reason = _excess(request)
            return refuse(request, 413, reason) if reason else get_response(request)
        try:
            is_staff = admin.site.has_permission(request)
        except OperationalError as error:
            return unavailable(request, error)
        return get_response(request) if is_staff else _sign_in(request)

    return middleware


def _sign_in(request: HttpRequest) -> HttpResponseBase:
    # A browser that is cut off while it sends shows an error of its own.
    request.read()
    messages.warning(request, "Your session had ended, so nothing was saved. Sign in to go on.")
    return redirect_to_login(request.get_full_path(), reverse("admin:login"))


def _excess(request: HttpRequest) -> str:
    if request.content_type not in (_MULTIPART, "application/x-www-form-urlencoded"):
        return ""
    limit = LARGER_FORMS.get(request.path_info, MAX_FORM)
    if int(request.META.get("CONTENT_LENGTH") or 0) > limit:
        return f"The form is over {limit} bytes."
    if request.content_type == _MULTIPART:
        boundary = (request.content_params or {}).get("boundary", "")
        # The last boundary begins no part.
        is_over = request.body.count(f"--{boundary}".encode()) - 1 > MAX_PARTS
        return f"The form has more than {MAX_PARTS} parts." if is_over else ""
    # A stray % or a raw é is slower to read than an escape, so it counts as one.
    if 3 * len(request.body.translate(None, delete=_PLAIN)) > limit:
        return f"The form is over {limit} bytes when it is percent-encoded."
    is_over = sum(map(bool, request.body.split(b"&"))) > MAX_FIELDS
    return f"The form has more than {MAX_FIELDS} fields." if is_over else ""
