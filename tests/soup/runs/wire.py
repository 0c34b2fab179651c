"""Compares a run, as the API gives it, with the catalog. It shares no code with the runners."""

import json
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

import jwt

from catalog import queries
from soup.runs import registry

FLOWS = ["/".join(key) for key in sorted(registry.flows())]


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
    messages = {}
    for exchange in run["exchanges"]:
        if exchange["aside"]:
            continue
        messages.setdefault(exchange["step"], []).append(exchange["request"])
        # A refusal that ends a run has the form of an error, whatever step it is at.
        if not (run["endedBy"] and exchange["responseStep"] == run["endedBy"]["step"]):
            messages.setdefault(exchange["responseStep"], []).append(exchange["response"])
    for message in run["messages"]:
        if not message["aside"]:
            messages.setdefault(message["step"], []).append(message)
    absent = [None] if run["outcome"] == "completed" else []
    return {
        (step.id, parameter.name)
        for step in steps(run).values()
        if step.type != "internal"
        for message in messages.get(step.id, absent)
        for parameter in step.parameters
        if parameter.required and not (message and _carries(message, parameter.name))
    }


def _carries(message, name):
    if "transport" in message:
        return name in set(_names(message["values"]))
    headers = {header.lower(): value for header, value in message["headers"].items()}
    url = urlsplit(message.get("url") or headers.get("location", ""))
    content = [dict(parse_qsl(url.query)), dict(parse_qsl(url.fragment)), headers.get("dpop")]
    media_type = headers.get("content-type", "") if message["body"] else ""
    if "json" in media_type:
        content.append(json.loads(message["body"]))
    if "urlencoded" in media_type:
        content.append(dict(parse_qsl(message["body"])))
    if "xml" in media_type and name in _xml_names(message["body"]):
        return True
    # Only a header has a capital first letter, and only its case does not matter.
    return name.lower() in headers if name[0].isupper() else name in set(_names(content))


def _xml_names(text):
    elements = ElementTree.fromstring(text).iter()
    return {name.rpartition("}")[2] for each in elements for name in (each.tag, *each.attrib)}


def _names(value):
    if isinstance(value, dict):
        yield from value
        yield from _names(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _names(item)
    elif isinstance(value, str):
        with suppress(jwt.PyJWTError):
            yield from _names([jwt.get_unverified_header(value), claims(value)])
