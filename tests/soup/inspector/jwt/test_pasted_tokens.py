import base64
import json
import textwrap

import pytest

from soup.inspector.jwt.cleaning import clean_token
from soup.inspector.jwt.inspection import UnreadableInput
from tests.soup.inspector.results import codes, decode, messages, status
from tests.soup.inspector.tokens import CLAIMS, RSA_KEY, segment, sign_text, signed

TOKEN = signed()
HEADER, PAYLOAD, _ = TOKEN.split(".")
LINES = textwrap.wrap(TOKEN, 30)


def test_a_sound_token_has_no_findings():
    assert decode(TOKEN) == {
        "kind": "jws",
        "header": {"alg": "ES256"},
        "payload": CLAIMS,
        "signature": {
            "verified": True,
            "status": "verified",
            "detail": "The ES256 signature matches the supplied key.",
            "keySource": "supplied",
        },
        "times": {},
        "disclosures": [],
        "findings": [],
    }


WRAPPINGS = [
    "Bearer {}",
    "bearer\t{}",
    "Bearer Bearer {}",
    "Bearer%20{}",
    "DPoP {}",
    "Authorization: Bearer {}",
    '"Authorization": "Bearer {}",',
    '"access_token": "{}"',
    "id_token={}",
    "TOKEN='{}';",
    '"{}"',
    "b'{}'",
    "`{}`",
    "Bearer <{}>",
    "\u201c{}\u201d",
    '\\"{}\\"',
    "\\n{}\\n",
    "\ufeff{}\u200b",
    "Authorization: Bearer {}\r\nAccept: */*",
    "{}\nHost: api.example.com",
    "access_token={}&token_type=Bearer",
    '"access_token": "{}",\n  "token_type": "Bearer"',
    '{{"access_token": "{}", "expires_in": 60}}',
    "https://app.example/cb#id_token={}&state=1",
    "{}%",
    "{}%  user@host ~ $",
    "The token is {}. It expires soon",
    "{} HTTP/1.1",
    "{}\0",
    '-H "Authorization: Bearer {}" \\',
    "> Authorization: Bearer {}\n> Accept: */*",
    "Authorization%3A%20Bearer%20{}",
]
BREAKS = [
    "\n",
    "\r\n    ",
    " ",
    "\u00a0",
    "\\\n  ",
    "\\n",
    "\\r\\n",
    "\u00ad",
    '" +\n  "',
    "' + '",
    '"\n  "',
]


@pytest.mark.parametrize(
    "pasted",
    [*(w.format(TOKEN) for w in WRAPPINGS), *(between.join(LINES) for between in BREAKS)],
    ids=WRAPPINGS + BREAKS,
)
def test_what_surrounds_or_breaks_a_token_is_removed(pasted):
    result = decode(pasted)
    assert clean_token(pasted) == TOKEN
    assert codes(result) == ["input_cleaned"]
    assert result | {"findings": []} == decode(TOKEN)


def test_whitespace_at_the_ends_needs_no_finding():
    assert decode(f" \n{TOKEN}\r\n") == decode(TOKEN)


def test_padding_is_verified_as_sent():
    padded = signed({"sub": "ab"}, padded=True)
    assert (status(decode(padded)), codes(decode(padded))) == ("verified", ["padded"])
    assert status(decode(padded.replace("=", "%3D"))) == "verified"
    assert status(decode(padded.replace("=", ""))) == "invalid"


def test_plain_base64_is_read_and_reported():
    claims = {"sub": "???>>>???"}
    payload = base64.b64encode(json.dumps(claims).encode()).decode().rstrip("=")
    result = decode(sign_text(f"{HEADER}.{payload}"))
    assert (result["payload"], status(result)) == (claims, "verified")
    assert codes(result) == ["not_base64url"]


def test_no_change_to_the_last_character_verifies():
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
    verified = [c for c in alphabet if status(decode(TOKEN[:-1] + c)) == "verified"]
    assert verified == [TOKEN[-1]]


@pytest.mark.parametrize(
    ("token", "code", "cause"),
    [
        (f"{HEADER}.{PAYLOAD}", "malformed", "cut short"),
        (f"{TOKEN}.AAAA", "malformed", "stuck to it"),
        (f"{TOKEN}AAAA", "signature_format", "stuck to it"),
        (f"{TOKEN[:-9]}*{TOKEN[-8:]}", "not_base64url", '"*" at character 78'),
        (f"{TOKEN[:-9]}\0{TOKEN[-8:]}", "not_base64url", "u0000"),
        (f"{TOKEN[:-9]}\ud800{TOKEN[-8:]}", "not_base64url", "character 78"),
        (f"{TOKEN[:-6]}\nAccept: */*", "signature_format", "this has 60"),
        (TOKEN[:-1], "not_base64url", "impossible length"),
        (TOKEN[:-2], "signature_format", "cut short"),
    ],
    ids=lambda value: ascii(value)[-12:] if len(value) < 25 else "token",
)
def test_a_damaged_token_shows_its_claims_and_the_cause(token, code, cause):
    result = decode(token)
    assert (result["payload"], status(result)) == (CLAIMS, "invalid")
    assert code in codes(result)
    assert cause in messages(result)


def test_a_token_cut_inside_its_payload_shows_what_is_left():
    assert decode(f"{HEADER}.{PAYLOAD[:12]}\u2026")["payloadText"] == '{"sub": "'
    assert decode(HEADER)["header"] == {"alg": "ES256"}


def test_five_segments_show_only_the_header():
    header = {"alg": "dir", "enc": "A128GCM", "zip": "DEF"}
    result = decode(f"{segment(header)}..aXY.Y2lwaGVy.dGFn")
    assert (result["kind"], result["header"], result["payload"]) == ("jwe", header, None)
    assert (status(result), codes(result)) == ("not_checked", ["encrypted"])
    assert "this has 4" in messages(decode(f"{segment(header)}..aXY.Y2lwaGVy"))


def test_two_tokens_in_a_row_are_not_passed_off_as_one_encrypted_token():
    assert codes(decode(f"{TOKEN}\n{TOKEN}")) == ["input_cleaned", "several_tokens"]
    assert "two signed tokens" in messages(decode(TOKEN + TOKEN))


@pytest.mark.parametrize(
    "token",
    [
        signed(key=RSA_KEY, algorithm="RS256"),
        signed(padded=True),
        f"{segment({'alg': 'none'})}.{PAYLOAD}.",
        f"{segment({'alg': 'dir', 'enc': 'A128GCM'})}..aXY.Y2lwaGVy.{segment(bytes(16))}",
        f"{TOKEN}~{segment(['salt', 1])}~",
        f"{TOKEN}~{segment(['salt', 1])}~{TOKEN}",
    ],
    ids=["RSA", "padded", "unsecured", "JWE", "SD-JWT", "key binding"],
)
def test_any_token_ends_where_its_last_segment_does(token):
    for after in ("\nOK", " and so on", "&a=b", '", "b": 1', "%"):
        assert clean_token("\n".join(textwrap.wrap(token, 43)) + after) == token


UNREADABLE = {
    "empty": " \n",
    "opaque token": "x7Kp2mQ9vLs4",
    "payload alone": PAYLOAD,
    "this is JSON": json.dumps({"protected": HEADER, "payload": PAYLOAD}),
    "not an object": f"{segment([1])}.e30.",
    "not UTF-8": segment('{"alg":"none"}'.encode("utf-16")) + ".e30.",
    "byte order mark": segment('{"alg":"none"}'.encode("utf-8-sig")) + ".e30.",
    "nested more than 64": segment(b"[" * 9000 + b"]" * 9000) + ".e30.",
    "token is over the limit of 64 KiB": "é" * (2**15 + 1),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_input_with_no_readable_header_is_refused_with_its_cause(cause):
    with pytest.raises(UnreadableInput, match=cause):
        decode(UNREADABLE[cause])


def test_the_size_limit_is_64_kib_exactly():
    token = f"{HEADER}.{PAYLOAD}.".ljust(2**16, "A")
    assert decode(token)["payload"] == CLAIMS
    with pytest.raises(UnreadableInput, match="token is over"):
        decode(token + "A")
    with pytest.raises(UnreadableInput, match="key is over"):
        decode(TOKEN, token + "A")
