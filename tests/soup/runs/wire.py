"""Compares a run, as the API gives it, with the catalog. It shares no code with the runners."""

import base64
import json
import re
import zlib
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit
from xml.dom import minidom

import jwt
import pytest

from catalog import queries
from soup.runs import registry

FLOWS = ["/".join(key) for key in sorted(registry.flows())]


def sweep(cases):
    """Parameters, each a flow or a tuple that starts with one. A protocol's first is not slow."""
    parameters, seen = [], set()
    for case in cases:
        values = case if isinstance(case, tuple) else (case,)
        protocol = values[0].partition("/")[0]
        parameters.append(pytest.param(*values, marks=pytest.mark.slow if protocol in seen else ()))
        seen.add(protocol)
    return parameters


def variants(flow):
    return registry.load(*flow.split("/")).variants


def steps(run):
    return {step.id: step for step in queries.flow(run["protocolId"], run["flowId"]).steps}


def claims(token):
    return jwt.decode(token, options={"verify_signature": False})


def token(run, name):
    """The newest token of that name."""
    return [each["value"] for each in run["tokens"] if each["name"] == name][-1]


def unknown_steps(run):
    named = {exchange[key] for exchange in run["exchanges"] for key in ("step", "responseStep")}
    named |= {each["step"] for each in [*run["messages"], *run["checks"], run["endedBy"]] if each}
    return named - steps(run).keys()


def missing_parameters(run):
    """Each required (step, parameter) that a message of that step lacks.

    In a completed run, a step with no message lacks them all.
    """
    messages, kinds = {}, {id: step.type for id, step in steps(run).items()}
    for exchange in run["exchanges"]:
        if exchange["aside"]:
            continue
        # A step that is a response may hold the request that asked for it.
        if (
            exchange["step"] != exchange["responseStep"]
            or kinds.get(exchange["step"]) != "response"
        ):
            messages.setdefault(exchange["step"], []).append(exchange["request"])
        # A refusal that ends a run has the form of an error, whatever step it is at.
        if not (run["endedBy"] and exchange["responseStep"] == run["endedBy"]["step"]):
            messages.setdefault(exchange["responseStep"], []).append(exchange["response"])
    for message in run["messages"]:
        if not message["aside"]:
            messages.setdefault(message["step"], []).append(message)
    absent = [None] if run["outcome"] == "completed" else []
    return {
        (step.id, name)
        for step in steps(run).values()
        if step.type != "internal"
        for message in messages.get(step.id, absent)
        for name in _lacking(message, {each.name for each in step.parameters if each.required})
    }


def _lacking(message, names):
    if not (message and names):
        return names
    if "transport" in message:
        return names - set(_names(message["values"]))
    headers = {header.lower(): value for header, value in message["headers"].items()}
    url = urlsplit(message.get("url") or headers.get("location", ""))
    content = [dict(parse_qsl(url.query)), dict(parse_qsl(url.fragment)), headers.get("dpop")]
    content.append(dict(re.findall(r'(\w+)="([^"]*)"', headers.get("www-authenticate", ""))))
    media_type = headers.get("content-type", "") if message["body"] else ""
    if "json" in media_type:
        content.append(json.loads(message["body"]))
    elif "urlencoded" in media_type:
        content.append(dict(parse_qsl(message["body"])))
    elif "html" in media_type:
        for tag in re.findall("<input[^>]*>", message["body"]):
            attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag))
            content += [attributes, {attributes.get("name"): attributes.get("value")}]
    else:
        content.append(message["body"])
    # Only a header's case does not matter, and its name has a capital first letter.
    in_headers = {name for name in names if name[0].isupper() and name.lower() in headers}
    return names - in_headers - set(_names(content))


def _xml_names(text):
    """Each with its prefix and without."""
    for element in minidom.parseString(text).getElementsByTagName("*"):
        yield from (element.tagName, element.localName, *element.attributes.keys())


def _saml(encoded):
    data = base64.b64decode(encoded)
    return data if data.startswith(b"<") else zlib.decompress(data, -15)


def _names(value):
    if isinstance(value, dict):
        for name, member in value.items():
            inner = set(_names(member))
            yield from (name, *inner, *(f"{name}.{each}" for each in inner))
            if name in ("SAMLRequest", "SAMLResponse"):
                yield from _xml_names(_saml(member))
    elif isinstance(value, list):
        for item in value:
            yield from _names(item)
    elif isinstance(value, str) and value.startswith("<"):
        yield from _xml_names(value)
    elif isinstance(value, str) and value.startswith(('{"', '[{"')):
        yield from _names(json.loads(value))
    elif isinstance(value, str) and value.count(".") >= 2:
        with suppress(jwt.PyJWTError):
            yield from _names([jwt.get_unverified_header(value), claims(value)])
