"""The page that says how to call the service, and gives its reader a directory."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal
from soup.services.scim import directories, limits
from soup.services.scim.models import Directory

# Only this page reads it. It keeps the token out of addresses, and brings it back on a later visit.
COOKIE = "scim_token"


def _page(http: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    token = http.COOKIES.get(COOKIE, "")
    directory = Directory.rows().find_live(token) if token else None
    documents = directory.documents().values() if directory else ()
    context = {
        "refusal": refusal,
        "base_url": directories.url("root"),
        "directories_url": directories.url("directories"),
        "directory": directory,
        "token": token if directory else "TOKEN",
        "documents": documents,
        "user_id": next((each["id"] for each in documents if "userName" in each), "USER_ID"),
        "limits": limits,
    }
    return render(http, "scim/index.html", context, status=refusal.status if refusal else 200)


@Guard("scim", _page).page("GET", "HEAD", "POST")
def index(http: HttpRequest) -> HttpResponse:
    if http.method != "POST":
        return _page(http)
    path, token = reverse("scim:index"), http.COOKIES.get(COOKIE, "")
    response = redirect(f"{path}#directory")
    if "delete" in http.POST:
        Directory.rows().discard(token)
        response.delete_cookie(COOKIE, path)
    elif Directory.rows().find_live(token) is None:
        response.set_cookie(
            COOKIE,
            directories.create(http)[0],
            max_age=directories.LIFETIME,
            path=path,
            secure=settings.CSRF_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response
