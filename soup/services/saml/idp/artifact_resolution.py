"""Holds a Response back, and gives it once to the service provider that it is for."""

from django.http import HttpRequest, HttpResponse

from soup.sandbox import refusals
from soup.sandbox.checks import require, tell
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_body
from soup.services.saml import guards
from soup.services.saml.models import HeldResponse
from soup.services.saml.parties import IdentityProvider
from soup.services.saml.site_parties import provider_of
from soup.services.saml.wire import messages, signatures, soap, xml
from soup.services.saml.wire.artifacts import Artifact
from soup.services.saml.wire.messages import Received, SamlStatus
from soup.services.saml.wire.xml import Element


def hold(http: HttpRequest, idp: IdentityProvider, entity_id: str, response: Element) -> str:
    artifact, seconds = Artifact.issued_by(idp.entity_id), idp.lifetimes.artifact
    secret = f"{idp.name} {artifact.encode()} {entity_id}"
    HeldResponse.add(http, secret, seconds, message=xml.serialize(response).decode())
    text = f"Keeps the Response for {seconds} seconds, and makes an artifact that refers to it."
    tell("artifact", text, **artifact.parts())
    return artifact.encode()


@guards.soap_endpoint
def endpoint(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    return soap.answer(resolve(http, provider_of(http, handle), xml.parse(read_body(http))))


def resolve(http: HttpRequest, idp: IdentityProvider, envelope: Element) -> Element:
    received = Received(soap.body(envelope, "samlp:ArtifactResolve"))
    request_id, status, message = messages.id_of(received.element), SamlStatus(), None
    try:
        message = _take(idp, received)
    except Refusal as refusal:
        refusals.note(http, refusal.check, refusal.description)
        # Core section 3.5.3: a caller must not learn whether an artifact is another's.
        if refusal.check != "artifact.held":
            status = SamlStatus.refusing(refusal)
    answer = messages.issue(
        "samlp:ArtifactResponse", idp, status.element(), message, InResponseTo=request_id
    )
    return soap.envelope(signatures.sign(answer, idp.key))


def _take(idp: IdentityProvider, received: Received) -> Element:
    sp = idp.partner(received.issuer)
    request = received.authentic(sp)
    received.check_heading(idp.url("artifact"), through_browser=False)
    artifact = xml.text(request, "samlp:Artifact")
    held = HeldResponse.rows().take(f"{idp.name} {artifact} {sp.entity_id}")
    rule = "The artifact must be unexpired, unused, and issued for this service provider."
    require("artifact.held", rule, held is not None, Artifact=artifact)
    assert held is not None
    return xml.parse(held.message.encode())
