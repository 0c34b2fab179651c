"""What encoded fields hold, in a run's result and on its page."""

import base64
import html
import json
import zlib
from urllib.parse import parse_qs, urlsplit
from xml.etree.ElementTree import canonicalize

import jwt
from django.utils.html import strip_tags

from catalog.templatetags.page_parts import coloured_xml
from tests.soup.runs import wire


def exchange(run, step):
    return next(each for each in run["exchanges"] if each["step"] == step and not each["aside"])


def test_a_deflated_request_is_given_as_indented_xml_beside_its_encoded_form(start, client):
    run = start("saml/sp_initiated_sso")
    request = exchange(run, "authn_request")["request"]
    (encoded,) = parse_qs(urlsplit(request["url"]).query)["SAMLRequest"]
    sent, decoded = zlib.decompress(base64.b64decode(encoded), -15), request["decoded"]
    assert canonicalize(decoded["SAMLRequest"], strip_text=True) == canonicalize(sent)
    assert "\n  <saml:Issuer>" in decoded["SAMLRequest"]

    page = client.get(run["url"]).text
    shown = html.unescape(strip_tags(page))
    assert decoded["SAMLRequest"] in shown
    assert encoded[:96] in shown
    assert '<span class="xml-nt">&lt;samlp:AuthnRequest</span>' in page


def test_the_flags_of_an_authenticator_are_named(start):
    request = exchange(start("webauthn/authentication"), "authentication_response")["request"]
    flags = request["decoded"]["authenticatorData"]["flags"]
    assert flags["UV (user verified)"]
    assert not flags["AT (attested credential data)"]


def test_a_pushed_and_a_polled_event_are_decoded_but_an_aside_is_not(start):
    push = exchange(start("ssf/ssf_push_delivery"), "push_request")["request"]
    assert push["decoded"]["Body"]["header"] == jwt.get_unverified_header(push["body"])
    run = start("ssf/ssf_poll_delivery", "never_acknowledged")
    poll = exchange(run, "poll_request")["response"]
    (token,) = json.loads(poll["body"])["sets"].values()
    assert poll["decoded"]["SET 1"]["payload"] == wire.claims(token)
    (earlier,) = [e for e in run["exchanges"] if e["aside"] and token in e["response"]["body"]]
    assert "decoded" not in earlier["response"]


def test_coloured_xml_stays_text_and_says_how_deep_each_line_is():
    text = '<a b="&quot;&gt;">\n  <script>alert(1)</script>\n    <![CDATA[<img src=x>]]>\n</a>\n'
    coloured = coloured_xml(text)
    assert html.unescape(strip_tags(coloured)) == text
    assert [line.partition('"')[0] for line in coloured.split('data-depth="')[1:]] == list("0120")
