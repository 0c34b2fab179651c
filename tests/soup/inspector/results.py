"""Calls the inspector, and reads what it returns."""

import json

from jsonschema import Draft202012Validator

from catalog import glossary, ids
from mcp_endpoint.shared import schema_of
from soup.inspector import results
from soup.inspector.inspection import inspect as read
from soup.inspector.jwt.inspection import inspect_token
from soup.inspector.result_types import DecodedToken, InspectedMessage
from tests.soup.inspector.tokens import PEM

_token = Draft202012Validator(schema_of(DecodedToken))
_message = Draft202012Validator(schema_of(InspectedMessage))


def decode(token, key=PEM):
    """Every result must fit the published schema, and be strict JSON in UTF-8."""
    result = inspect_token(token, key if isinstance(key, str | None) else json.dumps(key))
    _token.validate(result)
    json.dumps(result, allow_nan=False, ensure_ascii=False).encode()
    assert result["signature"]["verified"] == (status(result) == "verified")
    return result


def codes(result):
    return [finding["code"] for finding in result["findings"]]


def messages(result):
    return " ".join(finding["message"] for finding in result["findings"])


def status(result):
    return result["signature"]["status"]


def inspect(text, **expected):
    """Every result and part must fit the published schema, and name a step that exists."""
    reading = read({"text": text if isinstance(text, str) else json.dumps(text), **expected})
    assert reading.kind == "trace" or ids.key(reading.steps[0]) in glossary.steps_by_path()
    result = results.as_json(reading)
    json.dumps(result, allow_nan=False, ensure_ascii=False).encode()
    for each in everything(result):
        _message.validate(each)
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
