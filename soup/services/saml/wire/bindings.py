"""The bindings that go through a browser: HTTP Redirect and HTTP POST."""

import zlib
from base64 import b64encode
from dataclasses import dataclass
from urllib.parse import unquote_plus, urlencode

from django.http import HttpRequest

from soup.keys.certificates import CertifiedKey
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.wire import signatures, xml
from soup.services.saml.wire.messages import Received
from soup.services.saml.wire.xml import Element

FIELDS = ("SAMLRequest", "SAMLResponse")
# The bindings allow 80 bytes, but common libraries put a whole URL there.
MAX_RELAY_STATE = 1024


@dataclass(frozen=True)
class Outgoing:
    """What a browser is to carry: in a form that it posts, or else in the query."""

    url: str
    fields: dict[str, str]
    is_posted: bool = False

    @property
    def link(self) -> str:
        return f"{self.url}{'&' if '?' in self.url else '?'}{urlencode(self.fields)}"


def encode(
    binding: str,
    url: str,
    message: Element,
    relay_state: str | None = None,
    key: CertifiedKey | None = None,
) -> Outgoing:
    """With a `key`, it is signed in the way of its binding."""
    name = "SAMLRequest" if xml.local_name(message).endswith("Request") else "SAMLResponse"
    if binding == names.POST:
        data = xml.serialize(signatures.sign(message, key) if key else message)
        return Outgoing(url, relayed({name: b64encode(data).decode()}, relay_state), True)
    data = zlib.compress(xml.serialize(message), wbits=-zlib.MAX_WBITS)
    fields = relayed({name: b64encode(data).decode()}, relay_state)
    if key:
        fields["SigAlg"] = signatures.RSA_SHA256
        fields["Signature"] = b64encode(signatures.sign_query(urlencode(fields), key)).decode()
    return Outgoing(url, fields)


def relayed(fields: dict[str, str], relay_state: str | None) -> dict[str, str]:
    return fields if relay_state is None else fields | {"RelayState": relay_state}


def decode(name: str, value: str) -> tuple[Element, bool]:
    """The message in a field of either binding, and whether it was compressed."""
    data = xml.from_base64(value, name)
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        inflated = inflater.decompress(data, xml.MAX_BYTES + 1)
    except zlib.error:
        inflated = b""
    if inflated and (inflater.eof or len(inflated) > xml.MAX_BYTES):
        return xml.parse(inflated), True
    if b"<" not in data[:64]:
        raise Refusal("binding.encoding", f"The {name} is neither XML nor raw DEFLATE in Base64.")
    return xml.parse(data), False


def receive(http: HttpRequest, *expected: str) -> Received:
    """`expected` are the elements that this endpoint takes."""
    fields = http.POST if http.method == "POST" else http.GET
    given = [(name, value) for name in FIELDS for value in fields.getlist(name)]
    if len(given) != 1:
        problem = f"Send one SAMLRequest or SAMLResponse, which holds a {' or '.join(expected)}."
        raise Refusal("binding.message", problem)
    name, value = given[0]
    message = xml.expect(decode(name, value)[0], *expected)
    signature = None if http.method == "POST" else _query_signature(http, name)
    return Received(message, checked_relay_state(fields.get("RelayState")), signature)


def checked_relay_state(value: str | None) -> str | None:
    if value and (len(value.encode()) > MAX_RELAY_STATE or not value.isprintable()):
        problem = f"The RelayState must be at most {MAX_RELAY_STATE} bytes of printable text."
        raise Refusal("binding.relay_state", problem)
    return value


def _query_signature(http: HttpRequest, name: str) -> signatures.QuerySignature | None:
    """Bindings section 3.4.4.1: percent-encoding varies, so the values are not encoded again."""
    if "Signature" not in http.GET:
        return None
    pairs = http.META["QUERY_STRING"].split("&")
    raw = {unquote_plus(pair.partition("=")[0]): pair for pair in pairs}
    signed = "&".join(raw[each] for each in (name, "RelayState", "SigAlg") if each in raw)
    value = xml.from_base64(http.GET.get("Signature", ""), "Signature")
    return signatures.QuerySignature(signed.encode(), http.GET.get("SigAlg"), value)
