"""The page that says how to use the service, and the registration of a visitor's metadata."""

import re
import secrets
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone

from soup.idp.clients import redirect_uris
from soup.sandbox.checks import quoted
from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import DAY
from soup.sandbox.users import DEMO_USERS
from soup.services.saml import browsers, guards, names
from soup.services.saml.idp.ecp import PASSWORD
from soup.services.saml.models import RegisteredProvider
from soup.services.saml.parties import ACS, SLO, SP_ROLE, Entity
from soup.services.saml.site_parties import APP, OTHER_APP, absolute_url
from soup.services.saml.wire import metadata, xml

LIFETIME = 7 * DAY
MAX_KEYS = 4
MAX_URL = 1024
# A browser puts a sentence above the XML that it shows, and Select All takes that too.
_BEFORE_XML = re.compile(r"\A[^<]+(?=<)")
# Browsers resolve these to the loopback address.
_BELOW_LOCALHOST = re.compile(r"(?<=\Ahttp://)(?:[A-Za-z0-9-]+\.)+(?=localhost)")


@guards.page("GET", "HEAD", "POST")
def index(http: HttpRequest) -> HttpResponse:
    pasted, refusal = http.POST.get("metadata", ""), None
    if http.method == "POST":
        try:
            handle, _ = _register(http, _BEFORE_XML.sub("", pasted).encode())
            return browsers.see_other(absolute_url("idp-settings", handle))
        except Refusal as error:
            refusal = error
    context = {
        "idp": absolute_url("idp-metadata"),
        "sp": absolute_url("sp-metadata", APP),
        "other_sp": absolute_url("sp-metadata", OTHER_APP),
        "register": absolute_url("register"),
        "users": DEMO_USERS.values(),
        "password": PASSWORD,
        "pasted": pasted,
        "refusal": refusal,
    }
    return render(http, "saml/index.html", context, status=refusal.status if refusal else 200)


@guards.endpoint("POST")
def register(http: HttpRequest) -> HttpResponse:
    """The body is the metadata, under any Content-Type, since `curl -d` calls it a form."""
    if http.content_type == "multipart/form-data":
        raise Refusal("metadata.form", "Send the XML as the body, as curl --data-binary does.")
    handle, row = _register(http, http.read(xml.MAX_BYTES + 1))
    urls = {
        "entity_id": absolute_url("idp-metadata", handle),
        "metadata_url": absolute_url("idp-metadata", handle),
        "sso_url": absolute_url("idp-sso", handle),
        "slo_url": absolute_url("idp-slo", handle),
        "settings_url": absolute_url("idp-settings", handle),
    }
    answer = urls | {"expires_at": xml.timestamp(row.expires_at)}
    return JsonResponse(answer, status=201, headers={"Location": urls["settings_url"]})


def _register(http: HttpRequest, document: bytes) -> tuple[str, RegisteredProvider]:
    if document.lstrip().startswith((b"http://", b"https://")):
        raise Refusal("metadata.url", "Send the XML itself. The sandbox fetches no address.")
    if len(document) > xml.MAX_BYTES:
        problem = f"The metadata is over {xml.MAX_BYTES} bytes. Of its roles, keep only {SP_ROLE}."
        raise Refusal("metadata.size", problem, 413)
    entity = metadata.read(xml.parse(document), SP_ROLE)
    _check(entity)
    valid_for = (
        (entity.valid_until - timezone.now()).total_seconds() if entity.valid_until else None
    )
    handle, seconds = secrets.token_hex(10), int(min(LIFETIME, valid_for or LIFETIME))
    return handle, RegisteredProvider.add(http, handle, seconds, metadata=document)


def _check(entity: Entity) -> None:
    consumers = entity.offers(ACS, names.POST, names.ARTIFACT, names.PAOS)
    if not consumers:
        problem = f"The metadata has no {ACS} with the binding HTTP-POST, HTTP-Artifact or PAOS."
        raise Refusal("metadata.acs", problem)
    if max(len(entity.signing), len(entity.encryption)) > MAX_KEYS:
        raise Refusal("metadata.keys", f"The metadata has over {MAX_KEYS} keys for one use.")
    for endpoint in [*consumers, *entity.offers(SLO, names.REDIRECT, names.POST)]:
        for url in (endpoint.location, endpoint.response_url):
            plain = _BELOW_LOCALHOST.sub("", url)
            is_fit = len(url) <= MAX_URL and not redirect_uris.problem_with(plain)
            if not (is_fit and urlsplit(url).scheme in ("http", "https")):
                problem = (
                    f"The {endpoint.service} must be a URL of at most {MAX_URL} characters, with "
                    "https or with http on a loopback address, and with no user name or fragment. "
                    f"It is {quoted(url)}."
                )
                raise Refusal("metadata.location", problem)
