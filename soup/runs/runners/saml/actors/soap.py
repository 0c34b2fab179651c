import httpx

from soup.services.saml import names
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element


def soap_request(url: str, envelope: Element, media_type: str = names.SOAP_TYPE) -> httpx.Request:
    headers = {"Content-Type": f"{media_type}; charset=utf-8"}
    return httpx.Request("POST", url, content=xml.serialize(envelope), headers=headers)
