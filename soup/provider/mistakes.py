"""Refuses a mistake in the controls, with the path of its key."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

import msgspec

from soup.sandbox.checks import quoted
from soup.sandbox.refusals import Refusal

_PLACE = re.compile(r" - at `\$(.*)`\Z")


def mistake(key: str, problem: str) -> Refusal:
    ending = "" if problem.endswith((".", "?")) else "."
    return Refusal("control.mistake", f"{quoted(key)}: {problem}{ending}")


def convert(key: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, *place = _PLACE.split(str(error))
        if re.match("Expected `str.*`, got `(int|float|bool)`", problem):
            problem += ". Put it in quotes"
        raise mistake(key + "".join(place), problem) from None


def require_choice(key: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise mistake(key, f"There is no '{quoted(value)}'. {_remedy(value, choices)}")


def require_keys(prefix: str, given: Collection[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise mistake(prefix + name, f"There is no such key. {_remedy(name, known)}")


def _remedy(typed: str, known: Collection[str]) -> str:
    close = get_close_matches(typed[:100], list(known), n=1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else f"Use one of: {', '.join(known)}"
