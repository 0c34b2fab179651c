"""A demo service provider's metadata, its one protected page, and its ACS."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.sandbox.checks import tell
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_body
from soup.services.saml import browsers, guards, names
from soup.services.saml.parties import SSO, Entity, ServiceProvider
from soup.services.saml.site_parties import demo_app, trusted_provider
from soup.services.saml.sp import artifacts, requests, responses, sessions
from soup.services.saml.wire import bindings, messages, metadata, signatures, soap, xml
from soup.services.saml.wire.messages import Received
from soup.services.saml.wire.xml import Element, build

# The page that is protected, and so the RelayState. What comes back is never used as an address.
PAGE = "account"


@guards.endpoint("GET", "HEAD")
def document(http: HttpRequest, app: str) -> HttpResponse:
    return metadata.publish(demo_app(app))


@guards.page("GET")
def account(http: HttpRequest, app: str) -> HttpResponse:
    sp, idp = demo_app(app), trusted_provider()
    if (assertion := sessions.current(http, sp)) is not None:
        attributes = xml.find_all(assertion, "saml:AttributeStatement/saml:Attribute")
        context = {
            "sp": sp,
            "idp": idp,
            "name_id": sessions.subject(assertion)[0]["value"],
            "attributes": {a.get("Name"): xml.text(a, "saml:AttributeValue") for a in attributes},
        }
        return render(http, "saml/account.html", context)
    if _speaks_ecp(http):
        return _ask_through_client(http, sp, idp)
    binding = names.ARTIFACT if http.GET.get("binding") == "artifact" else names.POST
    url = idp.offers(SSO, names.REDIRECT)[0].location
    request = _authn_request(sp, url, binding)
    link = bindings.encode(names.REDIRECT, url, request, PAGE).link
    return requests.remember(http, sp, request, browsers.see_other(link))


@guards.page("GET")
def assertion(http: HttpRequest, app: str) -> HttpResponse:
    sp = demo_app(app)
    if (accepted := sessions.current(http, sp)) is None:
        return browsers.see_other(sp.url(PAGE))
    return render(http, "saml/assertion.html", {"sp": sp, "xml": xml.indented(accepted)})


@guards.page("GET", "POST")
def acs(http: HttpRequest, app: str) -> HttpResponse:
    sp, idp = demo_app(app), trusted_provider()
    if http.content_type == names.PAOS_TYPE:
        response = soap.body(xml.parse(read_body(http)), "samlp:Response")
    elif artifact := http.GET.get("SAMLart") or http.POST.get("SAMLart"):
        response = artifacts.resolve(http, sp, idp, artifact)
    elif http.method == "POST":
        response = bindings.receive(http, "samlp:Response").element
    else:
        raise Refusal("binding.message", "Post a SAMLResponse here, or bring a SAMLart.")
    accepted = responses.accept(http, sp, idp, Received(response))
    return sessions.begin(http, sp, accepted, browsers.see_other(sp.url(PAGE)))


def _authn_request(sp: ServiceProvider, url: str, binding: str) -> Element:
    request = messages.issue(
        "samlp:AuthnRequest",
        sp,
        build("samlp:NameIDPolicy", Format=sp.name_id_format, AllowCreate="true"),
        Destination=url,
        AssertionConsumerServiceURL=sp.url("acs"),
        ProtocolBinding=binding,
    )
    text = "Writes an AuthnRequest, and keeps its ID under this browser's cookie."
    tell("authn_request", text, ID=request.get("ID"))
    return request


def _speaks_ecp(http: HttpRequest) -> bool:
    accepts_paos = names.PAOS_TYPE in http.headers.get("Accept", "")
    return accepts_paos and names.NAMESPACES["ecp"] in http.headers.get("PAOS", "")


def _ask_through_client(http: HttpRequest, sp: ServiceProvider, idp: Entity) -> HttpResponse:
    request = _authn_request(sp, idp.offers(SSO, names.SOAP)[0].location, names.PAOS)
    envelope = soap.envelope(
        signatures.sign(request, sp.key),
        soap.block(
            "paos:Request", responseConsumerURL=sp.url("acs"), service=names.NAMESPACES["ecp"]
        ),
        soap.block("ecp:Request", build("saml:Issuer", sp.entity_id), IsPassive="false"),
        soap.block("ecp:RelayState", PAGE),
    )
    return requests.remember(http, sp, request, soap.answer(envelope, names.PAOS_TYPE))
