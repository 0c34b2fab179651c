"""No input gives a 500: neither noise in any field, nor a good message with one thing changed."""

import base64
import zlib
from copy import deepcopy
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from soup.services.saml import urls
from soup.services.saml.models import RegisteredProvider
from soup.services.saml.wire import signatures
from tests.soup.services.saml.client import (
    ARTIFACT,
    POST,
    SAML,
    encoded,
    fields_of,
    key_descriptor,
    message_of,
    own_key,
    refused_by,
    register,
    sp_metadata,
)

ODD = ["", " ", '"<&', "é\n", "9" * 400, "-1", "true", "http://[", "#", "0001-01-01T00:00:00+23:59"]
VALUES = st.sampled_from([*ODD, "9999-12-31T23:59:59Z"])
NOISE = VALUES | st.sampled_from(["\0", "\x01", "PGEvPg==", "<a/>"]) | st.text(max_size=8)
NAMES = "SAMLRequest SAMLResponse SAMLart RelayState SigAlg Signature ticket user sp metadata"
PATHS = [
    "/saml/",
    "/saml/register",
    *(f"/saml/idp{each}" for each in ["", "/sso", "/sign-in", "/portal", "/launch", "/artifact"]),
    *(f"/saml/idp/{each}" for each in ["ecp", "slo", "logout", f"own/{'0' * 20}/settings"]),
    *(f"/saml/sp{each}" for each in ["", "/account", "/assertion", "/acs", "/slo", "/logout"]),
]
CHANGES = st.tuples(st.integers(0, 60), st.sampled_from(range(6)), VALUES)


def changed(message, change):
    number, kind, value = change
    elements = list((message := deepcopy(message)).iter())
    element = elements[number % len(elements)]
    parent, names = element.getparent(), list(element.attrib)
    if kind == 0 and parent is not None:
        parent.remove(element)
    elif kind == 1 and parent is not None:
        parent.append(deepcopy(element))
    elif kind == 2 and names:
        del element.attrib[names[len(value) % len(names)]]
    elif kind in (3, 4) and names:
        element.set(names[(number + kind) % len(names)], value)
    else:
        element.text = value
    return message


def test_every_endpoint_is_given_noise():
    assert len(PATHS) == len(urls.urlpatterns)


@pytest.mark.parametrize("path", PATHS)
@settings(max_examples=6)
@given(
    fields=st.dictionaries(st.sampled_from(NAMES.split()), NOISE, max_size=3),
    body=st.binary(max_size=12),
    kind=st.sampled_from(["text/xml", "application/vnd.paos+xml", "multipart/form-data"]),
)
def test_noise_gets_an_answer(client, path, fields, body, kind):
    answers = [
        client.get(path, fields),
        client.post(path, urlencode(fields), "application/x-www-form-urlencoded"),
        client.generic("POST", path, body, kind),
    ]
    assert max(answer.status_code for answer in answers) < 500


@settings(max_examples=60)
@given(CHANGES)
def test_changed_metadata_is_refused_or_works(visitor, change):
    document = sp_metadata(key_descriptor(), role='validUntil="2999-01-01T00:00:00Z"')
    document = changed(etree.fromstring(document), change)
    RegisteredProvider.objects.all().delete()
    answer = register(etree.tostring(document))
    assert answer.status_code in (201, 400)
    if answer.status_code == 201:
        idp = answer.json()["entity_id"]
        page = visitor.get(f"{idp}/launch", {"sp": document.get("entityID").strip()})
        assert visitor.submit(page, user="demo-user-1", encrypt="on").status_code in (200, 303)


@pytest.mark.parametrize("choices", [{}, {"encrypt": "on"}])
def test_a_changed_response_never_signs_in_anyone_else(visitor, choices):
    response = message_of(visitor.answer_for(**choices))

    @settings(max_examples=70)
    @given(CHANGES)
    def check(change):
        answer = visitor.post("/saml/sp/acs", {"SAMLResponse": encoded(changed(response, change))})
        assert answer.status_code == 400 or "as Demo One" in visitor.travel(answer).text

    check()


def test_a_changed_message_gets_an_answer_whether_or_not_it_is_signed_again(app):
    held = app.sign_in(ProtocolBinding=ARTIFACT)
    policy = f'<samlp:NameIDPolicy Format="{SAML}:nameid-format:transient"/>'
    request = app.message("AuthnRequest", policy, AssertionConsumerServiceIndex="1")
    artifact = f"<samlp:Artifact>{fields_of(held)['SAMLart']}</samlp:Artifact>"
    messages = [
        ("sso", request),
        ("ecp", app.message("AuthnRequest", policy)),
        ("artifact", app.message("ArtifactResolve", artifact)),
        ("slo", app.logout_request(app.sign_in(), NotOnOrAfter="2999-01-01T00:00:00Z")),
        ("slo", app.message("LogoutResponse", InResponseTo="_1")),
    ]

    @settings(max_examples=120)
    @given(st.sampled_from(messages), CHANGES, st.booleans())
    def check(sent, change, signs_first):
        endpoint, message = sent
        message.set("Destination", f"{app.idp}/{endpoint}")
        if signs_first:
            message = changed(signatures.sign(message, own_key()), change)
        else:
            message = signatures.sign(changed(message, change), own_key())
        if endpoint in ("sso", "slo"):
            answer = app.send(endpoint, message, POST)
        else:
            answer = app.call(endpoint, message, Authorization="Basic AP86")
        assert answer.status_code in (200, 303, 400)

    check()


def test_a_request_that_inflates_past_the_limit_is_refused(client):
    bomb = base64.b64encode(zlib.compress(b"<a>" + b" " * 4_000_000, wbits=-15))
    assert refused_by(client.get("/saml/idp/sso", {"SAMLRequest": bomb})) == "xml.size"
