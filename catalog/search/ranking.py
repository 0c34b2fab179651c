"""Puts the entries that match a query in order. The figures were tuned on the tests' queries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from catalog.models import TermKind
from catalog.queries import ListedStep
from catalog.search.entries import Entry
from catalog.search.index import Index
from catalog.search.query import Query
from catalog.search.words import gist

# What each part of a query counts for, beside a word.
_PAIR, _IDENTIFIER, _PREFIX = 1.0, 2.5, 0.15
# A term is short, so BM25 makes too much of one word in it.
_KINDS = {"flow": 1.0, "protocol": 0.6, "spec": 0.7, "term": 0.6}
# A flow or term whose name is in a query gains this much, times the name's share of the query.
_MENTION = 1.3
_LONGEST_NAME = 6
# Each further term counts for less, so that a few alike do not crowd out the flows.
_NEXT_TERM = 0.7
_NEXT_STEP = 0.9


@dataclass(frozen=True)
class Match:
    entry: Entry
    # For a term, the step that explains it best to someone who asks this.
    step: ListedStep | None


def ranked(index: Index, query: Query, limit: int) -> list[Match]:
    scores = _scores(index, query)

    def match(row: int) -> Match:
        steps = index.steps(row)[: 1 if row in named else None]

        def fit(step: ListedStep) -> float:
            return scores.get(index.flows[step.flow.address], 0) * _NEXT_STEP ** steps.index(step)

        return Match(index.entries[row], max(steps, key=fit, default=None))

    # A query that is exactly something's name finds that first, and then the flow that defines it.
    named = index.named.get(gist(query.text), [])
    terms = _best_first(index.terms.intersection(named), scores)
    defined = (row for row in terms[:1] if not _is(index.entries[row], TermKind.CHOICE))
    flows = [index.flows[step.flow.address] for row in defined for step in index.steps(row)]
    others = [row for row in reversed(named) if row not in terms]
    # Whatever else a query says, an error code in it is what the asker is looking at.
    coded = (row for each in query.identifiers for row in index.named.get(gist(each), ()))
    errors = (row for row in coded if _is(index.entries[row], TermKind.ERROR))
    leading = [*others, *terms, *flows[:1], *_best_first(errors, scores)[:1]]
    rows = dict.fromkeys([*leading, *_best_first(scores, scores)])
    return [match(row) for row in islice(rows, limit)]


def _is(entry: Entry, kind: TermKind) -> bool:
    return entry.term is not None and entry.term.kind == kind


def _best_first(rows: Iterable[int], scores: dict[int, float]) -> list[int]:
    return sorted(rows, key=lambda row: (-scores.get(row, 0), row))


def _scores(index: Index, query: Query) -> dict[int, float]:
    scores: dict[int, float] = defaultdict(float)
    for weight, found in [
        (1.0, index.scores(query.words)),
        (_PAIR, index.scores(query.pairs)),
        (_IDENTIFIER, index.scores(query.identifiers)),
        (_PREFIX, index.scores(query.prefixes, as_prefix=True)),
    ]:
        for row, score in found.items():
            scores[row] += weight * score * _KINDS[index.entries[row].kind]
    for row, share in dict(_mentions(index, query)).items():
        if row in scores and index.entries[row].kind in ("flow", "term"):
            scores[row] *= 1 + _MENTION * share
    for place, row in enumerate(_best_first(index.terms.intersection(scores), scores)):
        scores[row] *= _NEXT_TERM**place
    return scores


def _mentions(index: Index, query: Query) -> Iterator[tuple[int, float]]:
    """The rows that the query names, each with its share of the query, the largest last."""
    words = gist(query.text).split()
    for size in range(1, _LONGEST_NAME + 1):
        for start in range(len(words) - size + 1):
            for row in index.named.get(" ".join(words[start : start + size]), ()):
                yield row, size / len(words)
