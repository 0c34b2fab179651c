"""How much a directory may hold, and how much work one request may ask for."""

import re
from collections.abc import Iterator
from typing import Any

from soup.sandbox.refusals import Refusal
from soup.services.scim.errors import ScimRefusal

MAX_RESOURCES = {"User": 100, "Group": 20}
MAX_DIRECTORY_BYTES = 128 * 1024
MAX_RESOURCE_BYTES = 16 * 1024
# Of a userName, or of a group's name, which is repeated in each of its members.
MAX_NAME = 256
# Of a user's multi-valued attribute.
MAX_VALUES = 20
# Okta moves on by 100, however many it was given.
MAX_PAGE = 100
MAX_OPERATIONS = 50
MAX_OBJECTS = 400
MAX_PATCH_ITEMS = 250
# The library copies or tests each of a group's members again for every operation and comparison.
MAX_VISITS = 6000
MAX_EXPRESSION = 1000
MAX_COMPARISONS = 10
MAX_ATTRIBUTES = 50

# What the library parses, and the scimType of a fault in each.
_EXPRESSIONS = {
    "filter": "invalidFilter",
    "path": "invalidPath",
    "sortby": "invalidPath",
    "attributes": "invalidPath",
    "excludedattributes": "invalidPath",
    "version": "invalidValue",
    "ifmatch": "invalidValue",
    "ifnonematch": "invalidValue",
}
QUOTED = r'"(?:[^"\\]|\\.)*"?'
_ESCAPE = re.compile(r"(?i)\\(?:ud[89ab]\w\w\\ud[c-f]|(u0000|ud[89a-f])|.)")


def check_request(parameters: dict[str, str], body: dict[str, Any]) -> None:
    """The library counts a batch only once it has parsed all of it, and counts nothing else."""
    objects = [each for each in _parts(body) if isinstance(each, dict)]
    patch_items = 0
    for each in [parameters, *objects]:
        is_patch = "op" in map(str.lower, each)
        for name, value in each.items():
            key = re.sub("[_-]", "", name.lower())
            if key in _EXPRESSIONS:
                _check_expression(name, str(value), _EXPRESSIONS[key])
            elif key == "operations" and isinstance(value, list) and len(value) > MAX_OPERATIONS:
                problem = f"There are {len(value)} operations. maxOperations is {MAX_OPERATIONS}."
                raise Refusal("request.operations", problem, 413)
            if is_patch and key == "path":
                patch_items += _comparisons(str(value))
            elif is_patch and key == "value":
                patch_items += _leaves(value)
    if len(objects) > MAX_OBJECTS:
        raise Refusal("request.objects", f"The body has over {MAX_OBJECTS} JSON objects.", 413)
    if patch_items > MAX_PATCH_ITEMS:
        problem = f"The PATCH operations have over {MAX_PATCH_ITEMS} paths and values in all."
        raise Refusal("request.patch_items", problem, 413)


def visits(resource: object, operations: list[dict[str, Any]]) -> int:
    """The objects that a resource will have, times the passes that a PATCH makes over them."""
    removed = [each.get("value") for each in operations if each["op"] == "remove"]
    written = [each.get("value") for each in operations if each["op"] != "remove"]
    paths = [each.get("path", "") for each in operations]
    # Writing below a filter validates each match again.
    passes = sum(1 + _comparisons(path) + 4 * ("]." in path) for path in paths) + _leaves(removed)
    # Reading the resource and saving it are two more.
    return sum(isinstance(part, dict) for part in _parts([resource, written])) * (passes + 2)


def _check_expression(name: str, text: str, scim_type: str) -> None:
    if len(text) > MAX_EXPRESSION:
        fault = f"over {MAX_EXPRESSION} characters"
    elif _comparisons(text) > MAX_COMPARISONS:
        fault = f"over {MAX_COMPARISONS} comparisons"
    elif "attributes" in name.lower() and text.count(",") >= MAX_ATTRIBUTES:
        fault = f"over {MAX_ATTRIBUTES} attributes"
    # A path can create the entry that it describes, so its strings may be stored.
    elif any(escape[1] for escape in _ESCAPE.finditer(text)):
        fault = "an escaped NUL or half of a surrogate pair"
    else:
        return
    raise ScimRefusal("request.expression", f"{name} has {fault}.", scim_type=scim_type)


def _comparisons(text: str) -> int:
    return 1 + len(re.findall(r"(?i)(?<![a-z])(?:and|or)\b", re.sub(QUOTED, " ", text)))


def _leaves(value: object) -> int:
    return sum(not isinstance(part, dict | list | None) for part in _parts(value))


def _parts(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part)
