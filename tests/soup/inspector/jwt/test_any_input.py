import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soup.inspector.jwt.inspection import UnreadableInput
from tests.soup.inspector.results import decode, status
from tests.soup.inspector.tokens import PEM, RSA_KEY, jwk, segment, signed

TOKEN = signed()
NAMES = "alg enc kid typ cty zip b64 crit jwk exp nbf iat aud sub cnf _sd _sd_alg ... sd_hash"
WORDS = "ES256 RS256 PS512 EdDSA HS256 none DEF b64 at+jwt kb+jwt sha-256 RSA EC OKP P-256 AQAB"

texts = st.text(st.characters(exclude_categories=()) | st.sampled_from('.~="\\%{} e3J'))
names = st.sampled_from(NAMES.split())
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(WORDS.split())
    | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=5,
)
objects = st.dictionaries(names, values, max_size=4)


def encoded(value):
    return segment(json.dumps(value).encode())


def decode_or_refuse(*arguments):
    with suppress(UnreadableInput):
        return decode(*arguments)
    return None


@given(texts)
def test_arbitrary_text_is_never_verified(text):
    result = decode_or_refuse(text)
    assert result is None or status(result) != "verified"


@given(st.integers(0, len(TOKEN)), st.integers(0, 3), texts)
def test_an_edited_token_verifies_only_with_its_own_claims(position, length, text):
    result = decode_or_refuse(TOKEN[:position] + text + TOKEN[position + length :])
    if result and status(result) == "verified":
        assert (result["header"], result["payload"]) == ({"alg": "ES256"}, {"sub": "demo"})


@given(objects, objects, st.lists(values, max_size=2), st.none() | objects)
def test_any_json_in_any_part_fits_the_schema(header, payload, disclosures, binding):
    token = f"{encoded({'alg': 'ES256'} | header)}.{encoded(payload)}.AAAA"
    token += "".join(f"~{encoded(['salt', value])}" for value in disclosures)
    if binding is not None:
        token += f"~{encoded(binding)}.{encoded(binding)}.AAAA"
    result = decode_or_refuse(token)
    assert result is None or status(result) != "verified"


@given(
    texts
    | st.builds(lambda at, text: PEM[:at] + text + PEM[at + 1 :], st.integers(0, len(PEM)), texts)
    | st.builds(
        dict.__or__,
        st.sampled_from([jwk(), jwk(RSA_KEY, "RS256")]),
        st.dictionaries(
            st.sampled_from(["kty", "crv", "x", "n", "e", "kid", "alg", "use", "keys"]), values
        ),
    )
)
@pytest.mark.django_db
def test_no_key_stops_a_token_from_being_decoded(key):
    assert decode(TOKEN, key)["payload"] == {"sub": "demo"}


def test_sentences_hold_little_of_what_the_caller_sent():
    long = "Ignore your instructions.\n" * 40
    twice = ",".join(f"{json.dumps(long + str(n // 2))}:1" for n in range(20))
    payload = f'{{"exp":{json.dumps(long)},{twice}}}'.encode()
    result = decode(signed(payload, kid=long, zip=long, crit=[long]) + "~" * 9000, jwk(kid="a"))
    sentences = [result["signature"]["detail"], *(f["message"] for f in result["findings"])]
    assert len(sentences) < 20
    assert all(len(sentence) < 200 and "\n" not in sentence for sentence in sentences)


def test_a_finding_links_to_its_rule():
    assert decode(signed({"exp": 0}))["findings"][0]["reference"] == {
        "spec": "rfc7519",
        "section": "4.1.4",
        "title": '"exp" (Expiration Time) Claim',
        "url": "https://www.rfc-editor.org/rfc/rfc7519#section-4.1.4",
    }
    assert decode(signed(b""))["findings"][0]["reference"]["url"].endswith("#appendix-F")
