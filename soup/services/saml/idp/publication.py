"""What a service provider needs to know of the identity provider: as metadata, and as a page."""

from cryptography.hazmat.primitives.serialization import Encoding
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.services.saml import guards
from soup.services.saml.models import RegisteredProvider
from soup.services.saml.site_parties import provider_of
from soup.services.saml.wire import metadata


@guards.endpoint("GET", "HEAD")
def document(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    return metadata.publish(provider_of(http, handle))


@guards.page("GET", "HEAD")
def settings(http: HttpRequest, handle: str) -> HttpResponse:
    idp = provider_of(http, handle)
    context = {
        "idp": idp,
        "sp": next(iter(idp.partners.values())),
        "certificate": idp.key.certificate.public_bytes(Encoding.PEM).decode(),
        "registration": RegisteredProvider.rows().find(handle),
    }
    return render(http, "saml/settings.html", context)
