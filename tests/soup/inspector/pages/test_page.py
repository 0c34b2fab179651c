import json
import re
import time
import zlib

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client
from django.utils.html import escape, strip_tags
from jwt.utils import base64url_encode

from catalog.models import Specification
from soup.inspector.jwt.inspection import inspect_token
from soup.keys import keyring

pytestmark = pytest.mark.django_db


def segment(value):
    return base64url_encode(json.dumps(value).encode()).decode()


def unsigned(claims, **header):
    return f"{segment({'alg': 'none'} | header)}.{segment(claims)}."


def report(client, token, **fields):
    response = client.post("/jwt/", {"token": token, **fields})
    assert response.status_code == 200
    return response.text.partition('id="report"')[2].partition("</main>")[0]


def words(markup):
    return " ".join(strip_tags(markup).split())


def example(client):
    return re.search(r">(eyJ[^<]+)</textarea>", client.post("/jwt/", {"example": "1"}).text)[1]


def test_each_example_is_fresh_verifies_and_opens_nothing_here(client, settings):
    token = example(client)
    result = inspect_token(token)
    assert (result["signature"]["status"], result["findings"]) == ("verified", [])
    assert not result["payload"]["aud"].startswith(settings.BASE_URL)
    assert example(client) != token


def test_the_report_has_segments_meanings_times_in_words_and_findings(client):
    token = keyring.signing_key("ES256").sign({"aud": "api", "exp": int(time.time()) - 7300})
    shown = report(client, f'"Bearer {token}"')
    assert ".".join(f"<span>{part}</span>" for part in token.split(".")) in shown
    for expected in ["signature matches", "Audience: who the token is for", "2 hours ago"]:
        assert expected in words(shown)
    assert re.search(r'verdict danger">.*?<strong>Expired<', shown, re.DOTALL)
    assert "Signature verified" not in shown
    assert inspect_token(token)["findings"][0]["message"] in shown
    assert "rfc7519#section-4.1.4" in shown
    assert shown.index("<code>expired") < shown.index("<code>input_cleaned")


def test_a_supplied_key_decides_the_verdict(client):
    ours, other = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    token = jwt.encode({"sub": "a"}, ours, "ES256")
    assert "No key to check" in report(client, token)
    for key, verdict in [(ours, "Signature verified"), (other, "Invalid signature")]:
        jwk = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key())
        assert verdict in report(client, token, key=jwk)


@pytest.mark.parametrize(
    ("token", "expected"),
    [
        (unsigned({"n": 9007199254740993}), "9007199254740993"),
        (unsigned({"name": "Zoë"}), "Zoë"),
        (unsigned({"name": "\ud83d"}), "lone_surrogate"),
        (unsigned({"exp": 253402300799, "iat": -62135596800}), "31 Dec 9999"),
        (unsigned({"exp": 1e300}), "time_out_of_range"),
        (unsigned({"items": 1, "keys": None}, items=2), "keys null"),
        (unsigned({}), "Not signed"),
        (unsigned([1, 2]), "Payload, as text"),
        (unsigned({}) + f"~{segment(['salt', 'age', 30])}~", "age 30 Its digest is not in"),
        (segment({"alg": "dir", "enc": "A128GCM"}) + "..aa.bb.cc", "Signature not checked"),
        ("an-opaque-token", "This cannot be decoded"),
        ("a\0b", "This cannot be decoded"),
        ("e" * 70_000, "64 KiB"),
    ],
    ids=lambda value: value[-16:].replace("\0", ""),
)
def test_an_odd_token_is_explained(client, token, expected):
    assert expected in words(report(client, token))


@pytest.mark.parametrize(
    ("values", "title"), [(24_000, "too long to lay out"), (400_000, "Payload, as text")]
)
def test_a_token_that_inflates_is_shown_without_layout(client, values, title):
    claims = '{"a":' + "[" * 60 + "1," * values + "1" + "]" * 60 + "}"
    payload = base64url_encode(zlib.compress(claims.encode(), wbits=-15)).decode()
    shown = report(client, f"{segment({'alg': 'none', 'zip': 'DEF'})}.{payload}.")
    assert title in shown
    assert len(claims) < len(shown) < 2 * len(claims)


def test_a_short_token_of_very_many_values_is_shown_without_layout(client):
    assert "too long to lay out" in report(client, unsigned({"a": [1] * 3000}))


def test_a_token_of_very_many_segments_is_shown_whole_but_not_all_coloured(client):
    token = unsigned({}) + "." * 65_000
    shown = re.search('<pre class="segments">(.*?)</pre>', report(client, token))[1]
    assert re.sub("</?span>", "", shown) == token
    assert shown.count("<span>") < 1100


def test_markup_in_a_token_or_a_key_stays_text(client):
    markup = '</textarea>\\"<img src=x>'
    token = unsigned({markup: [markup, {markup: 1}]}, kid=markup)
    for fields in [{"token": token, "key": markup}, {"token": markup}, {"token": token + markup}]:
        page = client.post("/jwt/", fields).text
        assert escape(markup) in page
        assert "<img src=x" not in page


def test_a_token_is_read_only_from_a_post_body_and_never_kept(client, caplog):
    token = unsigned({"sub": "private"})
    assert token not in client.get("/jwt/", {"token": token}).text
    caplog.set_level("DEBUG")
    response = client.post("/jwt/", {"token": token})
    assert "no-store" in response["Cache-Control"]
    assert "never stored" in response.text
    assert set(response.cookies) == {"csrftoken"}
    assert token not in caplog.text


def test_a_post_from_another_site_is_refused_with_a_real_page():
    response = Client(enforce_csrf_checks=True).post("/jwt/", {"token": "x"})
    assert response.status_code == 403
    assert "That form has expired" in response.text


def test_inspections_are_rate_limited(client, settings):
    settings.MCP_ENDPOINT = settings.MCP_ENDPOINT | {"RATE_LIMIT": "1/hour"}
    token = unsigned({})
    assert "Not signed" in report(client, token)
    response = client.post("/jwt/", {"token": token})
    assert response.status_code == 429
    assert int(response["Retry-After"]) > 0
    assert "Not signed" not in response.text


@pytest.mark.parametrize("draft", [False, True])
def test_a_member_links_to_its_term_in_its_own_part(client, draft):
    Specification.objects.filter(slug="rfc7515").update(draft=draft)
    shown = report(client, unsigned({"azp": "a", "nonce": "n", "kid": "k"}, kid="k", nonce="n"))
    links = re.findall(r'class="term" href="/terms/(\w+)/"', shown)
    assert links == ["alg", "kid", "azp", "nonce_claim"]
