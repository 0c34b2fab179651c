"""The site's tools as a user of another library would write them, on the same database."""

import json

from django.conf import settings
from django.db.models import Prefetch

from catalog import models, slot
from mcp_endpoint.registry import default_registry
from soup.inspector.jwt.inspection import inspect_token

DEFINITIONS = [json.loads(bytes(tool.definition)) for tool in default_registry.tools.values()]


def describe_protocol_flow(arguments):
    references = Prefetch("steps__references", models.Reference.objects.select_related("spec"))
    flow = (
        models.Flow.objects.select_related("protocol")
        .prefetch_related("steps__parameters", "steps__security", references)
        .get(protocol__slug=arguments["protocolId"], slug=arguments["flowId"], draft=False)
    )
    return {
        "protocolId": flow.protocol.slug,
        "flow": {
            "id": flow.slug,
            "name": flow.name,
            "description": flow.description,
            "category": flow.category,
            "status": flow.status,
            "executable": slot.is_executable(flow.protocol.slug, flow.slug),
            "url": settings.BASE_URL + flow.get_absolute_url(),
            "actors": flow.actors,
            "steps": [_step(step, order) for order, step in enumerate(flow.steps.all(), 1)],
        },
    }


def _step(step, order):
    return {
        "id": step.slug,
        "order": order,
        "name": step.name,
        "description": step.description,
        "from": step.sender,
        "to": step.receiver,
        "type": step.type,
        "parameters": {each.name: each.description for each in step.parameters.all()},
        "requiredParameters": [each.name for each in step.parameters.all() if each.required],
        "examples": {each.name: each.example for each in step.parameters.all() if each.example},
        "security": [note.text for note in step.security.all()],
        "references": [
            {
                "spec": each.spec.slug,
                "section": each.section,
                "title": each.title,
                "url": each.url or f"{each.spec.url}#section-{each.section}",
            }
            for each in step.references.all()
        ],
    }


def decode_jwt(arguments):
    return inspect_token(arguments["token"])


def add(arguments):
    return {"sum": arguments["a"] + arguments["b"]}


FUNCTIONS = {each.__name__: each for each in (describe_protocol_flow, decode_jwt, add)}
