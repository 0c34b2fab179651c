"""Checks an AuthnRequest, and works out what to answer and where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from soup.sandbox.checks import quoted, require
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.parties import ACS, Entity, IdentityProvider, SamlEndpoint
from soup.services.saml.wire import messages, metadata, xml
from soup.services.saml.wire.messages import Received
from soup.services.saml.wire.xml import Element

BROWSER_BINDINGS = (names.POST, names.ARTIFACT)
# Picking a demo user stands for a password, which most libraries ask for unless told otherwise.
_CONTEXTS = [
    names.CONTEXT + each for each in ("unspecified", "Password", "PasswordProtectedTransport")
]


@dataclass(frozen=True, kw_only=True)
class Terms:
    """Whom a Response is for, where it goes, and what it must say."""

    entity_id: str
    binding: str
    acs: str
    name_id_format: str
    context: str = _CONTEXTS[0]
    request_id: str | None = None
    relay_state: str | None = None


def unsolicited(sp: Entity) -> Terms:
    consumers = sp.offers(ACS, *BROWSER_BINDINGS)
    rule = "The response must go to the default ACS in the service provider's metadata."
    require("acs.default", rule, bool(consumers), ACS=consumers[0].location if consumers else None)
    return _terms(sp, consumers[0].binding, consumers[0].location)


def return_address(idp: IdentityProvider, received: Received, bindings: Sequence[str]) -> Terms:
    """Until this is known, a refusal has nowhere to go."""
    request, sp = received.element, idp.partner(received.issuer)
    url = request.get("AssertionConsumerServiceURL")
    index = metadata.read_index(request, "AssertionConsumerServiceIndex")
    listed = sp.offers(ACS, *bindings) if sp.endpoints else [_named_consumer(url, index)]
    named = [
        each for each in listed if url in (None, each.location) and index in (None, each.index)
    ]
    require(
        "authn_request.acs",
        "The ACS must be one that the service provider's metadata lists.",
        bool(named),
        requested=url or ("the default" if index is None else f"index {index}"),
        listed=" ".join(dict.fromkeys(each.location for each in listed)),
    )
    acs = next((each for each in named if each.binding == request.get("ProtocolBinding")), named[0])
    terms = _terms(sp, acs.binding, acs.location)
    return replace(terms, request_id=messages.id_of(request), relay_state=received.relay_state)


def check(idp: IdentityProvider, received: Received, terms: Terms, url: str) -> Terms:
    """`url` is where the request arrived."""
    sp = idp.partners[terms.entity_id]
    request = received.authentic(sp, must_be_signed=sp.signs_requests)
    received.check_heading(url, through_browser=terms.binding != names.PAOS)
    if (binding := request.get("ProtocolBinding", terms.binding)) != terms.binding:
        problem = f"This ACS cannot be reached from here by {quoted(binding)}."
        raise Refusal("authn_request.binding", problem)
    if xml.find(request, "saml:Subject") is not None:
        raise Refusal("authn_request.subject", "A request may not name its Subject.")
    return replace(terms, name_id_format=_format(request, terms), context=_context(idp, request))


def _named_consumer(url: str | None, index: int | None) -> SamlEndpoint:
    """For a service provider that an open identity provider knows nothing of."""
    if not url or not url.startswith(("http://", "https://")):
        problem = (
            "The AssertionConsumerServiceURL must be an http or https URL, since the identity "
            f"provider has no metadata of this service provider. It is {quoted(url)}."
        )
        raise Refusal("authn_request.acs", problem)
    return SamlEndpoint(ACS, names.POST, url, index)


def _terms(sp: Entity, binding: str, acs: str) -> Terms:
    formats = (each for each in sp.name_id_formats if each in names.NAME_ID_FORMATS)
    format = next(formats, names.PERSISTENT)
    return Terms(entity_id=sp.entity_id, binding=binding, acs=acs, name_id_format=format)


def _format(request: Element, terms: Terms) -> str:
    asked = xml.attribute(request, "samlp:NameIDPolicy", "Format")
    if asked is None or asked == names.UNSPECIFIED:
        return terms.name_id_format
    rule = "The NameID format must be one that the identity provider's metadata lists."
    require("authn_request.name_id_policy", rule, asked in names.NAME_ID_FORMATS, Format=asked)
    return asked


def _context(idp: IdentityProvider, request: Element) -> str:
    wanted = xml.find(request, "samlp:RequestedAuthnContext")
    if wanted is None:
        return _CONTEXTS[0]
    classes = xml.texts(wanted, "saml:AuthnContextClassRef")
    if idp.is_open and classes:
        return classes[0]
    met = [each for each in classes if each in _CONTEXTS]
    if wanted.get("Comparison") == "better":
        met = _CONTEXTS[-1:] if met and _CONTEXTS[-1] not in met else []
    rule = "The request must accept a sign-in with a password."
    require("authn_request.context", rule, bool(met), AuthnContextClassRef=classes)
    return met[0]
