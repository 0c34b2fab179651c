"""The written terms, by id and by name."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from django.urls import reverse
from msgspec.structs import asdict, replace

from catalog import ids, models, queries, records
from catalog.models import TermKind
from catalog.storage import digests, loading
from catalog.storage.memo import memoised

# What a parameter can be, the likeliest first.
KINDS = [TermKind.PARAMETER, TermKind.CLAIM, TermKind.CONCEPT, TermKind.ERROR]


class CatalogTerm(records.TermRecord, frozen=True, kw_only=True):
    """A term for reading: its references are `Citation`s, and its protocols can all be seen.

    A parameter that has no written term has no id and no `pk`.
    """

    pk: int | None = None

    @property
    def path(self) -> str:
        if self.id:
            return reverse("term", args=[self.id])
        return parameter_path(self.protocols[0], self.name)

    def applies_to(self, protocol_id: str) -> bool:
        return not self.protocols or protocol_id in self.protocols


@dataclass(frozen=True)
class Glossary:
    by_id: dict[str, CatalogTerm]
    # Under `name_key`. A term's own name comes before another's alias.
    by_name: dict[str, list[CatalogTerm]]
    _candidates: dict[tuple[str, str], list[CatalogTerm]] = field(default_factory=dict)

    def candidates(self, protocol_id: str, parameter: str) -> list[CatalogTerm]:
        """The terms that a parameter of some step may be."""
        if (protocol_id, parameter) not in self._candidates:
            self._candidates[protocol_id, parameter] = [
                term
                for term in self.by_name.get(name_key(parameter), ())
                if term.kind in KINDS and term.applies_to(protocol_id)
            ]
        return self._candidates[protocol_id, parameter]


def name_key(name: str) -> str:
    """Case does not count, nor quotes around it, and a space, - and _ are alike."""
    bare = name.strip().strip("`'\"“”").removesuffix("?")
    return re.sub(r"[\s_-]+", "_", bare.casefold()) or "_"


def parameter_path(protocol_id: str, name: str) -> str:
    # SQL can store a name on two lines, or a blank one, and no route would match it.
    return reverse("parameter", args=[protocol_id, " ".join(name.split()) or "_"])


def terms(*, drafts: bool = False) -> list[CatalogTerm]:
    """In the order of their names."""
    return list(current(drafts).by_id.values())


def term(term_id: str, *, drafts: bool = False) -> CatalogTerm:
    return queries.find(current(drafts).by_id, term_id, "term", lambda term: term.path)


def named(name: str, *, drafts: bool = False) -> list[CatalogTerm]:
    """Those with this name or alias."""
    return current(drafts).by_name.get(name_key(name), [])


@memoised(size=2)
def current(drafts: bool) -> Glossary:
    protocol_ids = tuple(listed.record.id for listed in queries.protocols(drafts=drafts))
    return _read(drafts, protocol_ids, hash((digests.of_terms(), *queries.specs(drafts=drafts))))


@lru_cache(maxsize=2)
def _read(drafts: bool, protocol_ids: tuple[str, ...], digest: int) -> Glossary:
    """Most edits leave the terms, and all that they depend on, as they were."""
    protocols = {ids.key(id): id for id in protocol_ids}
    cited, found = queries.citer(drafts), []
    pks = dict(models.Term.objects.values_list("slug", "pk"))
    for record in loading.terms(models.Term.objects.all()):
        keys = dict.fromkeys(map(ids.key, record.protocols))
        seen = tuple(protocols[key] for key in keys if key in protocols)
        if drafts or (not record.draft and (seen or not record.protocols)):
            shown = replace(record, protocols=seen, references=cited(record.references))
            found.append(CatalogTerm(**asdict(shown), pk=pks.get(record.id)))
    found.sort(key=lambda term: name_key(term.name).lstrip("_"))
    by_name: dict[str, dict[str, CatalogTerm]] = {}
    names = [(t.name, t) for t in found] + [(alias, t) for t in found for alias in t.aliases]
    for name, each in names:
        by_name.setdefault(name_key(name), {})[each.id] = each
    return Glossary(
        {ids.key(term.id): term for term in found},
        {key: list(group.values()) for key, group in by_name.items()},
    )
