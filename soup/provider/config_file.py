"""Reads the config file, in YAML or JSON, which maps issuers' names to their controls."""

import json
import re
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from catalog.files import nodes
from soup.provider import tenants
from soup.provider.controls import Controls
from soup.provider.mistakes import convert, mistake
from soup.sandbox.checks import quoted
from soup.sandbox.refusals import Refusal

# Any other bare word is text, as in YAML 1.2, so a date or a postcode stays as it was typed.
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")


def read(path: Path) -> dict[str, dict[str, Any]]:
    """Raises CommandError."""
    try:
        with path.open("rb") as file:
            content = file.read(nodes.MAX_BYTES + 1)
        roots = nodes.parse(content, is_json=path.suffix.lower() == ".json")
        if roots[1:]:
            raise nodes.Unreadable(roots[1].line, "The file must hold one document.")
        issuers = convert("The file", (roots and _value(roots[0])) or {}, dict[str, Any])
        if len(issuers) > tenants.MAX_ISSUERS:
            raise mistake("The file", f"It names over {tenants.MAX_ISSUERS} issuers.")
        return {name: _checked(name, given) for name, given in issuers.items()}
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.") from None
    except nodes.Unreadable as error:
        raise CommandError(f"{path}, line {error.line}: {error.message}") from None
    except Refusal as refusal:
        raise CommandError(f"{path}: {refusal.description}") from None


def _checked(name: str, given: object) -> dict[str, Any]:
    if not re.fullmatch(tenants.NAME, name):
        raise mistake(name, tenants.NAME_RULE)
    if name in vars(Controls()):
        raise mistake(name, "Put this under an issuer's name, such as default.")
    controls: dict[str, Any] = convert(name, {} if given is None else given, dict[str, Any])
    try:
        Controls().changed(controls)
    except Refusal as refusal:
        raise Refusal(refusal.check, f"{name}.{refusal.description}") from None
    return controls


def _value(node: nodes.Node) -> Any:
    if isinstance(node, nodes.Items):
        return [_value(item) for item in node.items]
    if isinstance(node, nodes.Fields):
        return _members(node)
    if node.quoted:
        return node.value
    if node.value.lower() in ("yes", "no", "on", "off"):
        problem = f"YAML's versions disagree on {node.value}. Write true or false, or quote it."
        raise nodes.Unreadable(node.line, problem)
    if _NUMBER.fullmatch(node.value):
        return json.loads(node.value)
    return _WORDS.get(node.value.lower(), node.value)


def _members(node: nodes.Fields) -> dict[str, Any]:
    members = {}
    for key, value in node.pairs:
        if not isinstance(key, nodes.Scalar):
            raise nodes.Unreadable(key.line, "A key must be text.")
        if key.value in members:
            raise nodes.Unreadable(key.line, f"The key {quoted(key.value)} is repeated.")
        members[key.value] = _value(value)
    return members
