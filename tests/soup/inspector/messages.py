"""Builds the messages and traces that tests paste."""

import base64
import hashlib
import json
from urllib.parse import urlencode

from tests.soup.inspector.tokens import segment

CALLBACK = "https://app.example/callback"
VERIFIER = "v" * 43
ASKED = {
    "response_type": "code",
    "client_id": "app",
    "redirect_uri": CALLBACK,
    "scope": "openid email",
    "state": "s-1",
    "nonce": "n-1",
    "code_challenge": segment(hashlib.sha256(VERIFIER.encode()).digest()),
    "code_challenge_method": "S256",
}


def form(fields, **changes):
    """A change of None leaves the field out."""
    return urlencode({k: v for k, v in (fields | changes).items() if v is not None})


def authorize(**changes):
    return f"https://id.example/authorize?{form(ASKED, **changes)}"


def b64(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


def entry(
    url, status=200, *, post=None, to=None, answer=None, at="2030-01-01T00:00:00Z", **headers
):
    def listed(named):
        return [{"name": name, "value": value} for name, value in named.items() if value]

    request = {"method": "GET", "url": url, "headers": listed(headers.pop("sent", {}))}
    if post is not None:
        text = post if isinstance(post, str) else json.dumps(post)
        request |= {"method": "POST", "postData": {"text": text}}
    content = {"mimeType": "text/html", "text": answer or "<html>"}
    if isinstance(answer, dict):
        content = {"mimeType": "application/json", "text": json.dumps(answer)}
    headers = listed(headers | {"Location": to})
    response = {"status": 302 if to else status, "headers": headers, "content": content}
    return {"startedDateTime": at, "request": request, "response": response}


def har(*entries):
    return {"log": {"version": "1.2", "entries": list(entries)}}
