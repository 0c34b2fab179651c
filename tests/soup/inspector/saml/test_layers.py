import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soup.inspector.layer import Layer
from soup.inspector.saml import layers

XML = '<a xmlns="urn:a"><!-- kept --><b>é ~~~ &lt;</b></a>'
INDENTED = '<a xmlns="urn:a">\n  <!-- kept -->\n  <b>é ~~~ &lt;</b>\n</a>'
POSTED = base64.b64encode(XML.encode()).decode()


def deflated(text):
    return base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


@pytest.mark.parametrize(
    ("name", "value", "encoding"),
    [
        ("SAMLRequest", deflated(XML), "Base64 and DEFLATE"),
        ("SAMLResponse", deflated(XML), "Base64 and DEFLATE"),
        ("SAMLRequest", POSTED, "Base64"),
        ("SAMLResponse", f" {POSTED[:20]}\r\n{POSTED[20:].rstrip('=')}\n", "Base64"),
        ("SAMLResponse", POSTED.replace("+", " "), "Base64"),
        ("SAMLResponse", f"{POSTED[:20]}\n    {POSTED[20:]}", "Base64"),
        ("Body", XML, ""),
        ("Assertion", f'\ufeff\n<?xml version="1.0" encoding="UTF-8"?>{XML}', ""),
    ],
)
def test_xml_is_indented_and_its_encoding_is_named(name, value, encoding):
    assert "+" in POSTED
    assert layers.of({name: value, "other": POSTED}) == [Layer(name, encoding, "xml", INDENTED)]


def test_an_artifact_is_split_into_its_parts():
    artifact = base64.b64encode(b"\0\4\0\1" + b"\xaa" * 20 + b"\xbb" * 20).decode()
    (layer,) = layers.of({"SAMLart": artifact})
    assert layer.content == {
        "TypeCode": "0x0004",
        "EndpointIndex": "0x0001",
        "SourceID": "aa" * 20,
        "MessageHandle": "bb" * 20,
    }


@pytest.mark.parametrize(
    "value",
    [
        *(None, 1, ["<a/>"], "", "<", "<a>\ud800</a>", "<a>\0</a>", "é", POSTED[:-8]),
        deflated(XML)[:-8],
        deflated(f"<a>{' ' * 70_000}</a>"),
        '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>',
        "<a>" * 33 + "</a>" * 33,
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_damaged_value_gives_no_layer(value):
    assert layers.of(dict.fromkeys(["SAMLRequest", "SAMLart", "Body"], value)) == []


@given(st.binary(max_size=40))
def test_any_bytes_give_at_most_one_layer(data):
    assert len(layers.of({"SAMLResponse": base64.b64encode(data).decode()})) <= 1
