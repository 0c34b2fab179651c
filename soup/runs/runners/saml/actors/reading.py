"""Finds the SAML message in a response, and any error that it reports."""

import httpx

from soup.runs.engine import responses
from soup.runs.engine.responses import ReportedError
from soup.sandbox.html import Page
from soup.services.saml import names
from soup.services.saml.wire import bindings, xml
from soup.services.saml.wire.messages import SamlStatus
from soup.services.saml.wire.xml import Element


def error_in(response: httpx.Response) -> ReportedError | None:
    if (message := _message(response)) is None:
        return None
    if xml.local_name(message) == "Fault":
        return ReportedError(xml.text(message, "faultcode"), xml.text(message, "faultstring"))
    status = SamlStatus.of(message)
    if status.codes and not status.is_success:
        return ReportedError(status.codes[-1], status.message)
    if (
        xml.local_name(message) == "ArtifactResponse"
        and xml.find(message, "samlp:Response") is None
    ):
        return ReportedError("an empty answer", "The status is Success, but no message is inside.")
    return None


def _message(response: httpx.Response) -> Element | None:
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    if media_type in (names.SOAP_TYPE, names.PAOS_TYPE):
        return xml.one(xml.parse(response.content), "soap:Body/*")
    fields = responses.members(response)
    if not fields and "SAMLResponse" in response.text:
        fields = Page(response.text).hidden
    value = fields.get("SAMLResponse")
    return bindings.decode("SAMLResponse", value)[0] if value else None
