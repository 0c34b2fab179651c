"""Inspects a text, and builds the messages and traces that tests paste."""

import base64
import hashlib
import json
from urllib.parse import urlencode

from jsonschema import Draft202012Validator

from catalog import glossary, ids
from mcp_endpoint.shared import schema_of
from soup.inspector import results
from soup.inspector.inspection import inspect as read
from soup.inspector.result_types import InspectedMessage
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

_output = Draft202012Validator(schema_of(InspectedMessage))


def inspect(text, **expected):
    """Every result and part must fit the published schema, and name a step that exists."""
    reading = read({"text": text if isinstance(text, str) else json.dumps(text), **expected})
    assert reading.kind == "trace" or ids.key(reading.steps[0]) in glossary.steps_by_path()
    result = results.as_json(reading)
    json.dumps(result, allow_nan=False, ensure_ascii=False).encode()
    for each in everything(result):
        _output.validate(each)
    return result


def everything(result):
    return [result, *(each for part in result["parts"] for each in everything(part))]


def faults(result):
    """The codes of its errors and warnings, and of its parts'."""
    found = (finding for each in everything(result) for finding in each["findings"])
    return {finding["code"] for finding in found if finding["severity"] != "note"}


def finding(result, code):
    return next(f for each in everything(result) for f in each["findings"] if f["code"] == code)


def step(result):
    return "/".join(result["steps"][0].values())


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
