"""What all of SAML's requests and responses have: an ID, an issuer, a destination, a status."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from soup.sandbox.checks import quoted, require, require_equal
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.parties import Entity, Party
from soup.services.saml.wire import signatures, xml
from soup.services.saml.wire.xml import Element, build

# The second-level codes of Core section 3.2.2.2. Any other refusal is RequestDenied.
_CODES = {
    "message.version": ("VersionMismatch",),
    "authn_request.binding": ("Requester", "UnsupportedBinding"),
    "authn_request.name_id_policy": ("Requester", "InvalidNameIDPolicy"),
    "authn_request.context": ("Responder", "NoAuthnContext"),
    "authn_request.subject": ("Responder", "RequestUnsupported"),
    "sign_in.passive": ("Responder", "NoPassive"),
    "sign_in.cancelled": ("Responder", "AuthnFailed"),
    "sign_in.password": ("Responder", "AuthnFailed"),
    "logout.session": ("Requester", "UnknownPrincipal"),
}
_ID = re.compile(r"[A-Za-z_][\w.-]{0,255}", re.ASCII)


@dataclass(frozen=True)
class SamlStatus:
    # Without their common prefix, outermost first.
    codes: tuple[str, ...] = ("Success",)
    message: str = ""

    @classmethod
    def refusing(cls, refusal: Refusal) -> Self:
        return cls(_CODES.get(refusal.check, ("Requester", "RequestDenied")), refusal.description)

    @classmethod
    def of(cls, response: Element) -> Self:
        codes = xml.find_all(response, "samlp:Status//samlp:StatusCode")
        return cls(
            tuple(code.get("Value", "").removeprefix(names.STATUS) for code in codes),
            xml.text(response, "samlp:Status/samlp:StatusMessage"),
        )

    @property
    def is_success(self) -> bool:
        return self.codes[:1] == ("Success",)

    def element(self) -> Element:
        code = None
        for name in reversed(self.codes):
            code = build("samlp:StatusCode", code, Value=names.STATUS + name)
        message = build("samlp:StatusMessage", self.message) if self.message else None
        return build("samlp:Status", code, message)


@dataclass(frozen=True)
class Received:
    """A message as a binding delivered it. None of it is trusted yet."""

    element: Element
    relay_state: str | None = None
    query_signature: signatures.QuerySignature | None = None

    @property
    def issuer(self) -> str:
        return xml.text(self.element, "saml:Issuer")

    @property
    def is_signed(self) -> bool:
        return bool(self.query_signature) or signatures.is_signed(self.element)

    def authentic(self, sender: Entity, *, must_be_signed: bool = True) -> Element:
        """The part to read. A signature is verified even where none is needed."""
        if sender.is_unverified:
            return self.element
        if self.query_signature:
            signatures.verify_query(self.query_signature, sender.signing)
            return self.element
        return signatures.verify(self.element, sender.signing, required=must_be_signed)

    def check_heading(self, url: str, *, through_browser: bool = True) -> None:
        """`url` is where it arrived. A browser could take a signed message anywhere."""
        message = self.element
        if (version := message.get("Version")) != "2.0":
            raise Refusal("message.version", f"The Version must be 2.0, not {quoted(version)}.")
        if xml.instant(message, "IssueInstant") is None:
            raise Refusal("message.issue_instant", "The message has no IssueInstant.")
        if (self.is_signed and through_browser) or "Destination" in message.attrib:
            rule = "The Destination must be the URL where the message arrived."
            require_equal("message.destination", rule, message.get("Destination"), url)


def new_id() -> str:
    """160 random bits. An XML ID cannot start with a digit."""
    return f"_{secrets.token_hex(20)}"


def id_of(message: Element) -> str:
    if not _ID.fullmatch(id := message.get("ID", "")):
        problem = (
            "The ID must start with a letter or _, and have at most 256 letters, digits, dots, "
            f"- and _. It is {quoted(id)}."
        )
        raise Refusal("message.id", problem)
    return id


def issue(name: str, sender: Party, /, *content: Element | None, **more: str | None) -> Element:
    """A new request, response or assertion."""
    heading = {"ID": new_id(), "Version": "2.0", "IssueInstant": xml.timestamp(sender.clock())}
    return build(name, build("saml:Issuer", sender.entity_id), *content, **heading | more)


def require_success(check: str, response: Element) -> None:
    status = SamlStatus.of(response)
    said = {"StatusMessage": status.message} if status.message else {}
    rule = f"The status of the {xml.local_name(response)} must be Success."
    require(check, rule, status.is_success, StatusCode=" / ".join(status.codes), **said)


def logout_request(
    sender: Party, url: str, name_id: Mapping[str, str], session_index: str, **more: str
) -> Element:
    """`name_id` has the `value` and `format` that the assertion gave."""
    return issue(
        "samlp:LogoutRequest",
        sender,
        build("saml:NameID", name_id["value"], Format=name_id["format"]),
        build("samlp:SessionIndex", session_index),
        Destination=url,
        **more,
    )


def logout_response(sender: Party, url: str, request_id: str, status: SamlStatus) -> Element:
    heading = {"Destination": url, "InResponseTo": request_id}
    return issue("samlp:LogoutResponse", sender, status.element(), **heading)


def read_name_id(parent: Element) -> dict[str, str]:
    format = xml.one(parent, "saml:NameID").get("Format", names.UNSPECIFIED)
    return {"value": xml.text(parent, "saml:NameID"), "format": format}
