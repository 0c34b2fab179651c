"""Trades an artifact for the Response that it stands for."""

from collections.abc import Callable

from django.http import HttpRequest

from soup.sandbox.checks import require, require_equal
from soup.services.saml import names
from soup.services.saml.idp import artifact_resolution
from soup.services.saml.models import SpentIdentifier
from soup.services.saml.parties import ARS, Entity, ServiceProvider
from soup.services.saml.site_parties import site_provider
from soup.services.saml.wire import messages, signatures, soap, xml
from soup.services.saml.wire.artifacts import Artifact, source_id
from soup.services.saml.wire.messages import Received
from soup.services.saml.wire.xml import Element, build

# Posts an envelope to a URL, and gives the one that answers it.
BackChannel = Callable[[str, Element], Element]
# A run puts one in the request's META, under this key, to record the exchange.
BACK_CHANNEL_KEY = "soup.saml.back_channel"


def resolve(http: HttpRequest, sp: ServiceProvider, idp: Entity, value: str) -> Element:
    def in_process(url: str, envelope: Element) -> Element:
        return artifact_resolution.resolve(http, site_provider(), envelope)

    artifact = Artifact.decode(value)
    url = _check_artifact(http, sp, idp, artifact)
    request = signatures.sign(resolve_request(sp, url, artifact.encode()), sp.key)
    post: BackChannel = http.META.get(BACK_CHANNEL_KEY, in_process)
    answer = soap.body(post(url, soap.envelope(request)), "samlp:ArtifactResponse")
    return _check_answer(idp, Received(answer), messages.id_of(request))


def resolve_request(sp: ServiceProvider, url: str, artifact: str) -> Element:
    content = build("samlp:Artifact", artifact)
    return messages.issue("samlp:ArtifactResolve", sp, content, Destination=url)


def _check_artifact(http: HttpRequest, sp: ServiceProvider, idp: Entity, artifact: Artifact) -> str:
    """The URL that resolves it."""
    rule = "The SourceID must be the SHA-1 hash of a trusted identity provider's entity ID."
    require_equal("artifact.source", rule, artifact.source_id.hex(), source_id(idp.entity_id).hex())
    urls = {each.index: each.location for each in idp.offers(ARS, names.SOAP)}
    url = urls.get(artifact.endpoint_index, "")
    rule = f"The EndpointIndex must pick an {ARS} from its metadata."
    require("artifact.endpoint", rule, bool(url), index=artifact.endpoint_index, Location=url)
    name = f"{sp.name} artifact {artifact.encode()}"
    is_new = SpentIdentifier.add_once(http, name, sp.lifetimes.request)
    require("artifact.replay", "The artifact must not have been seen before.", is_new)
    return url


def _check_answer(idp: Entity, received: Received, request_id: str) -> Element:
    rule = "The answer must come from the identity provider that was called."
    require_equal("artifact_response.issuer", rule, received.issuer, idp.entity_id)
    answer = received.authentic(idp)
    rule = "The InResponseTo must be the ID of the ArtifactResolve."
    require_equal("artifact_response.request", rule, answer.get("InResponseTo"), request_id)
    messages.require_success("artifact_response.status", answer)
    rule = "The answer must hold a Response. It has none if the artifact is unknown, old or spent."
    require("artifact_response.message", rule, xml.find(answer, "samlp:Response") is not None)
    return xml.one(answer, "samlp:Response")
