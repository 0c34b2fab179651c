"""The URIs by which SAML names things."""

_SAML = "urn:oasis:names:tc:SAML:2.0"

NAMESPACES = {
    "saml": f"{_SAML}:assertion",
    "samlp": f"{_SAML}:protocol",
    "md": f"{_SAML}:metadata",
    "ecp": f"{_SAML}:profiles:SSO:ecp",
    "paos": "urn:liberty:paos:2003-08",
    "soap": "http://schemas.xmlsoap.org/soap/envelope/",
    "ds": "http://www.w3.org/2000/09/xmldsig#",
    "xenc": "http://www.w3.org/2001/04/xmlenc#",
}

REDIRECT = f"{_SAML}:bindings:HTTP-Redirect"
POST = f"{_SAML}:bindings:HTTP-POST"
ARTIFACT = f"{_SAML}:bindings:HTTP-Artifact"
SOAP = f"{_SAML}:bindings:SOAP"
PAOS = f"{_SAML}:bindings:PAOS"

PERSISTENT = f"{_SAML}:nameid-format:persistent"
TRANSIENT = f"{_SAML}:nameid-format:transient"
EMAIL = "urn:oasis:names:tc:SAML:1.1:nameid-format:emailAddress"
UNSPECIFIED = "urn:oasis:names:tc:SAML:1.1:nameid-format:unspecified"
NAME_ID_FORMATS = (PERSISTENT, TRANSIENT, EMAIL, UNSPECIFIED)

BEARER = f"{_SAML}:cm:bearer"
BASIC_ATTRIBUTE = f"{_SAML}:attrname-format:basic"
URI_ATTRIBUTE = f"{_SAML}:attrname-format:uri"
# A status code, and a class of authentication context, is one of these and then its name.
STATUS = f"{_SAML}:status:"
CONTEXT = f"{_SAML}:ac:classes:"

METADATA_TYPE = "application/samlmetadata+xml"
SOAP_TYPE = "text/xml"
PAOS_TYPE = "application/vnd.paos+xml"
