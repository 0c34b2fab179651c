import html
import json
import textwrap
from urllib.parse import quote

import pytest

from soup.inspector.findings import UnreadableInput
from tests.soup.inspector.messages import ASKED, CALLBACK, authorize, b64, form
from tests.soup.inspector.results import faults, inspect
from tests.soup.inspector.tokens import PEM, signed

pytestmark = pytest.mark.django_db
URL, QUERY, TOKEN = authorize(), form(ASKED), signed()
FOLDED = QUERY.replace("&", "\n    &")
TOKENS = {"access_token": TOKEN, "token_type": "Bearer", "expires_in": 60, "scope": "a b"}
JSON = json.dumps(TOKENS, indent=2)
REDEEM = {"grant_type": "authorization_code", "code": "c/1", "redirect_uri": CALLBACK}
BODY, ENDPOINT = form(REDEEM), "https://id.example/token"
VERBOSE = f"""\
* Connected to id.example (192.0.2.1) port 443
* [HTTP/2] [1] [:method: POST]
> POST /token HTTP/2
> Host: id.example
> content-type: application/x-www-form-urlencoded
>
}} [70 bytes data]
< HTTP/2 200
< content-type: application/json
<
{{ [5 bytes data]
100   300  100   200  100   100   1000    500 --:--:-- --:--:-- --:--:--  1500
* Connection #0 to host id.example left intact
{json.dumps(TOKENS)}%"""


def fields(result):
    return {name: value for name, value in result["decoded"].items() if name != "endpoint"}


@pytest.mark.parametrize(
    "text",
    [
        URL,
        f"\ufeff {URL}\r\n",
        f"<{URL}>",
        f"\u201c{URL}\u201d",
        f"[sign in]({URL})",
        f"[{URL}]({URL})",
        "\n".join(f'{name}: "{value}"' for name, value in ASKED.items()),
        "sent { " + ", ".join(f"{name}: '{value}'" for name, value in ASKED.items()) + " }",
        f"Location: {URL}\r\nContent-Length: 0",
        f"12:00 INFO status=302 redirecting to {URL} in 3 ms",
        f'10.0.0.1 - - [01/Jan/2030] "GET /authorize?{QUERY} HTTP/1.1" 302 0',
        f'<a href="{html.escape(URL)}">Sign in</a>',
        json.dumps({"url": URL}).replace("&", "\\u0026").replace("/", "\\/"),
        URL.replace("&", "\\&").replace("?", "\\?").replace("=", "\\="),
        URL.removeprefix("https://"),
        URL.replace("+", " "),
        "\n".join(textwrap.wrap(URL, 50)),
        quote(URL, safe=""),
        f"https://id.example/login?next={quote(URL, safe='')}",
        QUERY,
        f"?{QUERY}",
        FOLDED,
        QUERY.replace("&", "&\n"),
        QUERY.replace("&", "\n"),
        "\n".join(f"{name}: {value}" for name, value in ASKED.items()),
        "\n".join(f"{name}\n{value}" for name, value in ASKED.items()),
        json.dumps(ASKED),
        f"GET /authorize?\n    {FOLDED} HTTP/1.1\nHost: id.example",
        f"HTTP/1.1 302 Found\nLocation: https://id.example/authorize?\n    {FOLDED}",
        f"$ curl -sL '{URL}' | head",
        "curl -G https://id.example/authorize "
        + " ".join(f'--data-urlencode "{name}={value}"' for name, value in ASKED.items()),
    ],
    ids=lambda text: ascii(text[:30] + text[-12:]),
)
def test_however_a_request_is_held_it_reads_the_same(text):
    result = inspect(text)
    assert (result["kind"], fields(result), faults(result)) == (
        "authorization_request",
        ASKED,
        set(),
    )


@pytest.mark.parametrize(
    "text",
    [
        JSON,
        f"{JSON}%",
        f"```json\n{JSON}\n```",
        f"INFO {{worker 1}} got {json.dumps(TOKENS)} in {{3}} ms",
        JSON[1:-1],
        JSON.replace("\n}", ",\n}"),
        JSON.replace(TOKEN, "\n    ".join(textwrap.wrap(TOKEN, 40))),
        json.dumps(JSON),
        json.dumps(json.dumps(TOKENS))[1:-1],
        json.dumps({"status": 200, "data": [{"tokens": TOKENS}]}),
        str(TOKENS),
        b64(JSON),
        f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n{JSON}",
        f"HTTP/1.1 100 Continue\n\nHTTP/2 200\ncontent-type: application/json\n{JSON}",
        textwrap.indent(f"HTTP/1.1 200 OK\nPragma: no-cache\n\n{JSON}", "     "),
        VERBOSE,
        VERBOSE.replace("\n", "\r\n"),
        f"$ curl -v {ENDPOINT} -d '{BODY}&code_verifier={'v' * 43}'\n{VERBOSE}",
        f"curl {ENDPOINT} -d '{BODY}&code_verifier={'v' * 43}'\n{JSON}",
    ],
    ids=lambda text: ascii(text[:24] + text[-8:]).replace(TOKEN[-6:], ""),
)
def test_however_a_response_is_held_it_reads_the_same(text):
    result = inspect(text, key=PEM)
    assert (result["kind"], fields(result), faults(result)) == ("token_response", TOKENS, set())
    assert result["parts"][0]["signature"]["verified"]


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        f"curl {ENDPOINT} -d '{BODY}'",
        f"curl --location --request POST '{ENDPOINT}' \\\n--data '{BODY}'",
        f"curl -X POST {ENDPOINT}\n  -d grant_type=authorization_code\n  -d '{BODY[30:]}'",
        f"curl {ENDPOINT} --data-raw $'{BODY.replace('&', chr(92) + 'u0026')}' --compressed",
        f'curl ^"{ENDPOINT}^" ^\r\n  --data-raw ^"{BODY.replace("&", "^&").replace("%", "^%^")}^"',
        f'curl.exe {ENDPOINT} `\n  --data="{BODY}"',
        f"curl {ENDPOINT} " + " ".join(f"--form '{k}=\"{v}\"'" for k, v in REDEEM.items()),
        f"curl {ENDPOINT} -d \u2018{BODY}\u2019",
        f"POST /token HTTP/1.1\nHost: id.example\n\n{BODY.replace('&', chr(10) + '  &')}",
    ],
    ids=lambda text: ascii(text[:50]),
)
def test_however_a_form_is_sent_it_reads_the_same(text):
    result = inspect(text)
    assert (result["kind"], fields(result)) == ("token_request", REDEEM)


@pytest.mark.parametrize(
    "text",
    [
        TOKEN,
        f"Bearer {TOKEN}",
        f"id_token={TOKEN}",
        f"export TOKEN='{TOKEN}'",
        f"> Authorization: Bearer {TOKEN}\n> Accept: */*",
        "Authorization: Bearer " + "\n".join(textwrap.wrap(TOKEN, 40)),
        f'-H "Authorization: Bearer {TOKEN}" \\',
        f'curl https://api.example/orders \\\n  -H "Authorization: Bearer {TOKEN}"',
        f"GET /orders HTTP/1.1\nHost: api.example\nAuthorization: Bearer\n  {TOKEN}\n\n",
        f"https://api.example/orders?jwt={TOKEN}&page=2",
        json.dumps({"headers": {"Authorization": f"Bearer {TOKEN}"}}),
        json.dumps({"id_token": TOKEN}),
        f"Cookie: theme=dark; jwt={TOKEN}; lang=en",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_token_is_found_in_what_carries_it(text):
    result = inspect(text, key=PEM)
    assert (result["kind"], result["decoded"]["payload"]) == ("jwt", {"sub": "demo"})
    assert result["signature"]["verified"]


def test_a_request_and_its_callback_are_a_trace():
    result = inspect(f"{URL}\n{CALLBACK}?code=c&state=other\n")
    assert (result["kind"], result["decoded"]["failedAt"]) == ("trace", "check_state")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("hello there", "tried as a HAR file, a curl command"),
        ("x7Kp2mQ9vLs4x7Kp2mQ9vLs4", "opaque token"),
        ("https://id.example/.well-known/openid-configuration", "Nothing is fetched"),
        ('{"a": 1}', "no message that is known"),
        ('{"access_token": "abc', "cut short"),
        ("<html><p>Hello</p></html>", "holds no SAML"),
        ('{"log": {"entries": [{"request": ', "trace is damaged, or was cut short"),
        ('{"a":' * 65 + "1" + "}" * 65, "nested more than 64"),
        (json.dumps([1] * 25_001), "over 25,000 values"),
        ("ab=1&" * 502, "at most 500 fields"),
        ("GET / HTTP/1.1\n\n" * 201, "more than 200 HTTP messages"),
        ("é" * (2**19 + 1), "over the limit of 1 MiB"),
        (json.dumps([f"https://a.example/?a={n}" for n in range(9000)]), "4 MiB to decode"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_what_is_not_recognised_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnreadableInput, match=cause):
        inspect(text)
