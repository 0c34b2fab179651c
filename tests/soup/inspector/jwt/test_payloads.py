import gzip
import json
import time
import zlib

import pytest

from tests.soup.inspector.results import codes, decode, messages, status
from tests.soup.inspector.tokens import CLAIMS, segment, sign_text, signed


def deflate(data):
    return zlib.compress(data, wbits=-15)


def nested(levels):
    return b'{"a":' * levels + b"1" + b"}" * levels


def test_text_and_integers_are_exact():
    claims = {"name": "Zoë 東 🍲\0", "id": 9007199254740993, "big": -(10**300) - 1}
    result = decode(signed(claims))
    assert (result["payload"], codes(result)) == (claims, [])


@pytest.mark.parametrize(
    ("payload", "shown", "code"),
    [
        (b'{"sub":"b","sub":"a"}', {"sub": "a"}, "duplicate_claim"),
        (b'{"act":{"sub":"b","s\\u0075b":"a"}}', {"act": {"sub": "a"}}, "duplicate_claim"),
        (b'{"\\udc00":["a\\ud83c"]}', {"\\udc00": ["a\\ud83c"]}, "lone_surrogate"),
        (b'{"n":-1e999}', {"n": "-1e999"}, "number_too_large"),
        (b'{"n":%s}' % (b"9" * 5000), {"n": "9" * 5000}, "number_too_large"),
        (b'{"sub":7}', {"sub": 7}, "claim_wrong_type"),
        (b'{"aud":["a",null]}', {"aud": ["a", None]}, "claim_wrong_type"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_odd_json_is_decoded_and_reported(payload, shown, code):
    result = decode(signed(payload))
    assert (result["payload"], status(result), codes(result)) == (shown, "verified", [code])


def test_an_access_token_is_told_which_claims_it_lacks():
    result = decode(signed({"iss": "a", "sub": "b", "aud": "c", "iat": 1}, typ="at+JWT"))
    assert codes(result) == ["claim_missing"]
    assert "exp, client_id, jti." in messages(result)


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        (b"hello", "character 1"),
        (b'{"a":1,}', "is not JSON"),
        (b"[1]", "not an object"),
        (b"null", "not an object"),
        (b'{"exp":NaN}', "NaN"),
        (b'{"exp":-Infinity}', "-Infinity"),
        (b'{"name":"Zo\xeb"}', "not UTF-8"),
        (nested(65), "64 levels"),
        (nested(7000), "64 levels"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_payload_that_is_no_json_object_is_shown_as_text(payload, cause):
    result = decode(signed(payload))
    assert (result["payload"], result["payloadText"]) == (None, payload.decode(errors="replace"))
    assert (status(result), codes(result)) == ("verified", ["payload_not_json"])
    assert cause in messages(result)


def test_64_levels_are_read():
    assert decode(signed(nested(64)))["payload"] == json.loads(nested(64))


def test_a_nested_token_is_pointed_out():
    inner = signed()
    result = decode(signed(inner.encode(), cty="JWT"))
    assert result["payloadText"] == inner
    assert "another token" in messages(result)


def test_an_empty_payload_is_detached():
    result = decode(signed(b""))
    assert (result["payload"], status(result)) == (None, "not_checked")
    assert codes(result) == ["detached_payload"]


@pytest.mark.parametrize(
    ("size", "found"),
    [
        (20, ["compressed"]),
        (2**20, ["compressed"]),
        (2**20 + 1, ["compressed", "payload_too_large"]),
        (2**25, ["compressed", "payload_too_large"]),
    ],
)
def test_a_compressed_payload_inflates_up_to_1_mib(size, found):
    result = decode(signed(deflate(b'{"sub":"demo"}'.ljust(size)), zip="DEF"))
    assert (status(result), codes(result)) == ("verified", found)
    assert result["payload"] == (CLAIMS if size <= 2**20 else None)


@pytest.mark.parametrize(
    ("claims", "is_read"),
    [
        ({"a": [0] * 24_998}, True),
        ({"a": '\\",[{' * 100_000}, True),
        ({"a": [0] * 24_999}, False),
        ({"a": "\\", "b": [[]] * 200_000}, False),
    ],
    ids=["at the limit", "punctuation in a string", "past the limit", "after a backslash"],
)
def test_past_25000_values_an_inflated_payload_is_shown_as_text(claims, is_read):
    text = json.dumps(claims)
    result = decode(signed(deflate(text.encode()), zip="DEF"))
    shown = (claims, None) if is_read else (None, text)
    assert (result["payload"], result.get("payloadText")) == shown
    assert (status(result), "payload_too_large" in codes(result)) == ("verified", not is_read)


@pytest.mark.parametrize(
    ("data", "method"),
    [(gzip.compress(b"{}", mtime=0), "DEF"), (deflate(b"[1,2,3]")[:-3], "DEF"), (b"{}", "GZIP")],
)
def test_other_compression_is_reported(data, method):
    assert "compression_unreadable" in codes(decode(signed(data, zip=method)))


def test_an_unencoded_payload_is_verified_with_its_spaces_and_tildes():
    text = "pay ~ $2 \\n 100%20"
    token = sign_text(f"{segment({'alg': 'ES256', 'b64': False, 'crit': ['b64']})}.{text}")
    result = decode(f'Bearer "{token}"')
    assert (result["kind"], result["payloadText"], status(result)) == ("jws", text, "verified")
    assert codes(result) == ["input_cleaned", "payload_not_json", "unencoded_payload"]


def test_b64_outside_crit_is_reported():
    token = sign_text(f"{segment({'alg': 'ES256', 'b64': False})}.{{}}")
    assert "only if crit lists b64" in messages(decode(token))


@pytest.mark.parametrize(
    ("claims", "times", "found"),
    [
        ({"exp": 0}, {"exp": "1970-01-01T00:00:00Z"}, ["expired"]),
        ({"nbf": 4102444800}, {"nbf": "2100-01-01T00:00:00Z"}, ["not_yet_valid"]),
        ({"iat": 4102444800}, {"iat": "2100-01-01T00:00:00Z"}, ["issued_in_future"]),
        ({"auth_time": -86400}, {"auth_time": "1969-12-31T00:00:00Z"}, []),
        ({"exp": 4102444800.5}, {"exp": "2100-01-01T00:00:00.500000Z"}, []),
        ({"exp": 253402300799}, {"exp": "9999-12-31T23:59:59Z"}, []),
        ({"exp": 253402300800}, {}, ["time_out_of_range"]),
        ({"exp": 1e18}, {}, ["time_out_of_range"]),
        ({"nbf": -(10**200)}, {}, ["time_out_of_range"]),
        (b'{"exp":1e999}', {}, ["number_too_large", "time_out_of_range"]),
        ({"exp": 1800000000000, "iat": 1700000000000}, {}, ["time_in_milliseconds"] * 2),
        ({"exp": "1800000000"}, {}, ["time_not_numeric"]),
        ({"exp": "Infinity"}, {}, ["time_not_numeric"]),
        ({"exp": True}, {}, ["time_not_numeric"]),
        ({"exp": None}, {}, ["time_not_numeric"]),
    ],
)
def test_times_are_read_as_seconds(claims, times, found):
    result = decode(signed(claims))
    assert (result["times"], codes(result), status(result)) == (times, found, "verified")


def test_milliseconds_are_explained_with_the_date_that_was_meant():
    assert "2027-01-15T08:00:00Z" in messages(decode(signed({"exp": 1800000000000})))


def test_an_issuer_whose_clock_is_a_little_ahead_is_not_reported():
    assert codes(decode(signed({"iat": time.time() + 30}))) == []
