"""How much a directory may hold, and how much work one request may ask for."""

import re
from collections.abc import Iterator
from typing import Any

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


def check_request(parameters: dict[str, str], body: dict[str, Any]) -> None:
    """The library counts a batch only once it has parsed all of it, and counts nothing else."""
    objects = list(_objects(body))
    for each in [parameters, *objects]:
        for name, value in each.items():
            key = re.sub("[_-]", "", name.lower())
            if key in _EXPRESSIONS:
                _check_expression(name, str(value), _EXPRESSIONS[key])
            elif key == "operations" and isinstance(value, list) and len(value) > MAX_OPERATIONS:
                problem = f"There are {len(value)} operations. maxOperations is {MAX_OPERATIONS}."
                raise ScimRefusal("request.operations", problem, 413)
    if len(objects) > MAX_OBJECTS:
        raise ScimRefusal("request.objects", f"The body has over {MAX_OBJECTS} JSON objects.", 413)


def _check_expression(name: str, text: str, scim_type: str) -> None:
    if len(text) > MAX_EXPRESSION:
        excess = f"{MAX_EXPRESSION} characters"
    elif len(re.findall(r"(?i)(?<![a-z])(?:and|or)\b", _unquoted(text))) >= MAX_COMPARISONS:
        excess = f"{MAX_COMPARISONS} comparisons"
    elif _unquoted(text).count(",") >= MAX_ATTRIBUTES:
        excess = f"{MAX_ATTRIBUTES} items"
    else:
        return
    raise ScimRefusal("request.expression", f"{name} has over {excess}.", scim_type=scim_type)


def _unquoted(text: str) -> str:
    return re.sub(QUOTED, " ", text)


def _objects(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _objects(item)
