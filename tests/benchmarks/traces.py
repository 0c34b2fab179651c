"""What it costs to inspect a trace ten times as large, through the tool and on the page."""

import hashlib
import json
import statistics
from datetime import datetime, timedelta

import httpx

from tests.benchmarks import report
from tests.benchmarks.costly_requests import CSRF
from tests.benchmarks.load import Target
from tests.servers import NO_ROOTS, tool_request
from tests.soup.inspector.messages import CALLBACK, authorize, b64, entry, form, har
from tests.soup.inspector.saml import documents
from tests.soup.inspector.tokens import segment, signed

TOKEN_ENDPOINT = "https://id.example/token"
# The kernel counts CPU time in ticks of 10 ms.
SECONDS_A_ROUND = 0.2


def time_of(number):
    """Far enough apart not to be taken for a loop."""
    return datetime.fromisoformat(documents.THEN) + timedelta(seconds=20 * number)


def tokens(number):
    claims = {"iss": "https://id.example", "sub": "u", "aud": "app", "nonce": f"n-{number}"}
    issued = int(time_of(number).timestamp())
    return {
        "access_token": f"access-{number}",
        "token_type": "Bearer",
        "refresh_token": f"refresh-{number}",
        "id_token": signed(claims | {"iat": issued, "exp": issued + 3600}),
    }


def oidc_sign_in(number):
    verifier, code, state = f"{number:043}", f"code-{number:08}", f"s-{number}"
    challenge = segment(hashlib.sha256(verifier.encode()).digest())
    asked = authorize(state=state, nonce=f"n-{number}", code_challenge=challenge)
    callback = f"{CALLBACK}?{form({'code': code, 'state': state})}"
    grant = {"grant_type": "authorization_code", "code": code, "redirect_uri": CALLBACK}
    bearer, at = {"Authorization": f"Bearer access-{number}"}, time_of(number).isoformat()
    return [
        entry("https://app.example/login", to=asked, at=at),
        entry(asked, at=at),
        entry("https://id.example/login", post="user=u", to=callback, at=at),
        entry(callback, at=at),
        entry(
            TOKEN_ENDPOINT, post=form(grant, code_verifier=verifier), answer=tokens(number), at=at
        ),
        entry("https://api.example/orders", sent=bearer, answer={"orders": []}, at=at),
    ]


def saml_sign_in(number):
    request_id = f"_r{number}"
    asked = documents.redirect(documents.authn_request(id=request_id))
    brief = documents.assertion(id=f"_a{number}", answers=request_id)
    assertion = documents.sign(brief.replace("T00:05:00Z", "T01:00:00Z"))
    response = documents.response(assertion, answers=request_id, id=f"_m{number}")
    at = time_of(number).isoformat()
    return [
        entry("https://app.example/login", to=asked, at=at),
        entry(asked, at=at),
        entry(documents.ACS, post=form({"SAMLResponse": b64(response)}), to="/home", at=at),
    ]


def refresh(number):
    grant = form({"grant_type": "refresh_token", "refresh_token": f"refresh-{number - 1}"})
    return [
        entry(TOKEN_ENDPOINT, post=grant, answer=tokens(number), at=time_of(number).isoformat())
    ]


def unrelated(number):
    items = {"items": [{"id": number, "name": "Soup"}], "page": number}
    return [
        entry(f"https://cdn.example/chunk-{number}.js?v=3"),
        entry(f"https://app.example/api/items?page={number}", answer=items),
        entry("https://stats.example/collect", 204, post={"event": "view", "n": number}),
        entry(f"https://app.example/ship?code=US&state=CA&zip={number}"),
    ]


def repeated(part, times):
    return [each for number in range(times) for each in part(number)]


def shapes(scale):
    """Each with how many identity messages it has. The large ones are near the limits."""
    noise = repeated(unrelated, 25 * scale)
    yield "Unrelated requests around a sign-in", [*noise, *oidc_sign_in(0), *noise], 5
    yield "OpenID Connect sign-ins", repeated(oidc_sign_in, 2 * scale), 10 * scale
    yield "SAML sign-ins", repeated(saml_sign_in, 3 * scale), 6 * scale
    yield "Refreshes", repeated(refresh, 5 * scale), 10 * scale


def to_tool(client, text):
    body, headers = tool_request("inspect_message", {"text": text})
    return client.build_request("POST", "/mcp", json=body, headers=headers)


def to_page(client, text):
    parts = {"csrfmiddlewaretoken": (None, CSRF), "text": (None, text)}
    return client.build_request("POST", "/inspect/", files=parts, cookies={"csrftoken": CSRF})


def run(server, rounds):
    target = Target("ours", server.port, server.process.pid)

    def milliseconds(client, request, messages):
        before, count = target.cpu_seconds(), 0
        while (spent := target.cpu_seconds() - before) < SECONDS_A_ROUND:
            reply = client.send(request).text
            assert f"A HAR file with {messages} identity messages" in reply, reply[:300]
            assert "No failure was seen" in reply
            assert "only the last" not in reply
            count += 1
        return spent / count * 1000

    ratios = []
    print(f"\n| Trace | Through | CPU ms | At ten times the size | Ratio |\n|{' --- |' * 5}")
    with httpx.Client(base_url=server.url, timeout=60, verify=NO_ROOTS) as client:
        for (name, few, short), (_, many, long) in zip(shapes(1), shapes(10), strict=True):
            for way, build in {"The tool": to_tool, "The page": to_page}.items():
                small, large = (build(client, json.dumps(har(*each))) for each in (few, many))
                milliseconds(client, large, long)
                taken = [
                    (milliseconds(client, small, short), milliseconds(client, large, long))
                    for _ in range(rounds)
                ]
                before, after = map(statistics.median, zip(*taken, strict=True))
                ratios.append(after / before)
                print(f"| {name} | {way} | {before:.1f} | {after:.0f} | {ratios[-1]:.1f} |")
    report.goal("Inspecting a trace ten times as large, at worst", max(ratios), 12)
