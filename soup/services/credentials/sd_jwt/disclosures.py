"""Disclosures, and how they are matched to the digests that an issuer signed."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from django.utils.http import urlsafe_base64_encode

HASHES = {
    "sha-256": "sha256",
    "sha-384": "sha384",
    "sha-512": "sha512",
    "sha3-256": "sha3_256",
    "sha3-384": "sha3_384",
    "sha3-512": "sha3_512",
}
DEFAULT_HASH = "sha-256"


@dataclass
class Disclosure:
    number: int
    encoded: str
    name: str | None  # None for an array element.
    value: Any
    matched: bool = False

    @classmethod
    def holding(cls, content: Any, number: int, encoded: str) -> Self | None:
        """None unless the decoded content is [salt, name, value] or [salt, value]."""
        match content:
            case [str(), str(name), value]:
                return cls(number, encoded, name, value)
            case [str(), value]:
                return cls(number, encoded, None, value)
        return None


class DisclosureMatch(NamedTuple):
    # The top-level claims that are revealed, with any digests still inside them.
    claims: dict[str, Any]
    # A sentence for each rule that is broken, but for a disclosure that is not `matched`.
    faults: list[str]


def digest_of(text: str, algorithm: str = DEFAULT_HASH) -> str:
    return urlsafe_base64_encode(hashlib.new(HASHES[algorithm], text.encode()).digest())


def match(
    disclosures: list[Disclosure],
    payload: dict[str, Any],
    algorithm: str,
    quote: Callable[[str], str],
) -> DisclosureMatch:
    """Follows digests from the payload through the disclosures, and marks those that it reaches."""
    by_digest: dict[str, list[Disclosure]] = {}
    for disclosure in disclosures:
        by_digest.setdefault(digest_of(disclosure.encoded, algorithm), []).append(disclosure)
    revealed: dict[int, dict[str, Any]] = {}
    seen, faults, pending = set(), [], [payload]
    while pending:
        for digest, parent in embedded_digests(pending.pop()):
            if digest in seen:
                faults.append("A digest appears more than once in the token.")
            elif digest in by_digest:
                first, *repeats = by_digest[digest]
                for disclosure in by_digest[digest]:
                    disclosure.matched = True
                siblings = revealed.setdefault(id(parent), {})
                if fault := _misplaced(first.name, parent, siblings, quote):
                    faults.append(f"Disclosure {first.number} {fault}.")
                elif first.name is not None:
                    siblings[first.name] = first.value
                if repeats:
                    faults.append(f"Disclosure {first.number} is sent twice.")
                pending.append(first.value)
            seen.add(digest)
    return DisclosureMatch(revealed.get(id(payload), {}), faults)


def embedded_digests(value: Any) -> Iterator[tuple[str, dict[str, Any] | None]]:
    """Each digest, with the object whose `_sd` holds it, or None for an array element."""
    if isinstance(value, dict):
        yield from ((digest, value) for digest in _member_digests(value))
        for member in value.values():
            yield from embedded_digests(member)
    elif isinstance(value, list):
        for item in value:
            if (digest := _element_digest(item)) is not None:
                yield digest, None
            else:
                yield from embedded_digests(item)


def put_in_place(value: Any, by_digest: dict[str, Disclosure]) -> Any:
    """The value with what is disclosed, and no digests. They must have matched with no fault."""
    if isinstance(value, dict):
        found = (by_digest[digest] for digest in _member_digests(value) if digest in by_digest)
        members = value | {each.name: each.value for each in sorted(found, key=lambda d: d.number)}
        return {k: put_in_place(v, by_digest) for k, v in members.items() if k != "_sd"}
    if isinstance(value, list):
        return [
            put_in_place(item if digest is None else by_digest[digest].value, by_digest)
            for item in value
            if (digest := _element_digest(item)) is None or digest in by_digest
        ]
    return value


def _member_digests(value: dict[str, Any]) -> list[str]:
    listed = value.get("_sd")
    return [each for each in listed if isinstance(each, str)] if isinstance(listed, list) else []


def _element_digest(item: Any) -> str | None:
    digest = item.get("...") if isinstance(item, dict) and len(item) == 1 else None
    return digest if isinstance(digest, str) else None


def _misplaced(
    name: str | None,
    parent: dict[str, Any] | None,
    siblings: dict[str, Any],
    quote: Callable[[str], str],
) -> str | None:
    if parent is None:
        return None if name is None else "has a name, but its digest stands for an array element"
    if name is None:
        return "has no name, but its digest stands for a claim"
    if name in ("_sd", "..."):
        return f"has the reserved name {quote(name)}"
    if name in parent or name in siblings:
        return f"names {quote(name)}, which its object already has"
    return None
