"""An FTS5 index in this process's memory, so that results are the same on every database."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import count
from threading import Lock

from catalog import glossary, ids
from catalog.queries import ListedStep
from catalog.search.entries import Entry, Makings, entries, makings
from catalog.search.spelling import Vocabulary
from catalog.search.words import normal
from catalog.storage.memo import memoised
from mcp_endpoint.shared import collector_paused

# A table for each, not a column: BM25 over one table lets a long body drown a matching name.
WEIGHTS = {
    "name": 0.6,
    "keywords": 1.7,
    "summary": 1.0,
    "context": 1.0,
    "outline": 0.5,
    "parameters": 0.3,
    "citations": 0.5,
    "body": 2.2,
}

_SCORES = "SELECT id, -sum(score) FROM ({}) GROUP BY id".format(
    " UNION ALL ".join(
        f"SELECT rowid AS id, {weight} * bm25({name}) AS score FROM {name}(:match)"
        for name, weight in WEIGHTS.items()
    )
)
_FOUND = "SELECT " + " OR ".join(f"EXISTS (SELECT 1 FROM {name}(:match))" for name in WEIGHTS)
_SHORT_TEXTS = " UNION ALL ".join(
    f"SELECT rowid, '{name}', text FROM {name}" for name in WEIGHTS if name != "body"
)


def _match(phrases: Iterable[str], as_prefix: bool) -> dict[str, str]:
    # Phrases hold only letters, digits and spaces, so quoting them is enough.
    return {"match": " OR ".join(f'"{phrase}"' + "*" * as_prefix for phrase in phrases)}


class Index:
    """Never changes. After an edit, another copies it and indexes only what differs."""

    def __init__(self, earlier: "Index | None" = None) -> None:
        self._lock = Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        # Each entry, and its rowid in the tables.
        self._made: dict[Makings, tuple[Entry, int]] = {}
        self._fill(list(makings()), earlier)
        self._usage = glossary.usage(False)
        # An entry's row is its place here, which does not depend on the order of edits.
        self.entries = [entry for entry, _ in self._made.values()]
        self._rows = {rowid: row for row, (_, rowid) in enumerate(self._made.values())}
        # Rows by the `gist` of a name.
        self.named: dict[str, list[int]] = defaultdict(list)
        # Rows by a flow's address.
        self.flows: dict[str, int] = {}
        self.terms: set[int] = set()
        for row, entry in enumerate(self.entries):
            if entry.protocol_id and entry.flow_id:
                self.flows[ids.address("flow", entry.protocol_id, entry.flow_id)] = row
            elif entry.term:
                self.terms.add(row)
            for name in entry.names:
                self.named[name].append(row)

    def _fill(self, wanted: list[Makings], earlier: "Index | None") -> None:
        database, known = self._database, dict(earlier._made) if earlier else {}
        if earlier:
            with earlier._lock:
                earlier._database.backup(database)
        rowids = count(max((rowid for _, rowid in known.values()), default=0) + 1)
        found = [known.pop(each, None) for each in wanted]
        new = entries([each for each, kept in zip(wanted, found, strict=True) if not kept])
        with database:
            for name in WEIGHTS:
                database.execute(
                    f"CREATE VIRTUAL TABLE IF NOT EXISTS {name} USING fts5(text, tokenize=porter)"
                )
                gone = ((rowid,) for _, rowid in known.values())
                database.executemany(f"DELETE FROM {name} WHERE rowid = ?", gone)
            for each, kept in zip(wanted, found, strict=True):
                self._made[each] = kept or self._add(*next(new), next(rowids))
            if not earlier:
                for name in WEIGHTS:
                    database.execute(f"INSERT INTO {name} ({name}) VALUES ('optimize')")

    def _add(self, entry: Entry, texts: dict[str, str], rowid: int) -> tuple[Entry, int]:
        for name, text in texts.items():
            insert = f"INSERT INTO {name} (rowid, text) VALUES (?, ?)"
            self._database.execute(insert, (rowid, normal(text)))
        return entry, rowid

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        vocabulary = Vocabulary()
        with self._lock:
            texts = self._database.execute(_SHORT_TEXTS).fetchall()
        for _, name, text in sorted(texts, key=lambda each: self._rows[each[0]]):
            vocabulary.learn(words := text.split())
            if name in {"name", "parameters"}:
                vocabulary.learn_name(words)
        return vocabulary

    def steps(self, row: int) -> list[ListedStep]:
        """Those that explain a term, best first."""
        term = self.entries[row].term
        return self._usage.of(term)[: len(term.steps) or 1] if term else []

    def has(self, phrase: str, *, as_prefix: bool = False) -> bool:
        with self._lock:
            return bool(self._database.execute(_FOUND, _match([phrase], as_prefix)).fetchone()[0])

    def respelled(self, word: str) -> str:
        """The word itself if anything holds it, or else what it was probably meant to be."""
        if len(word) < 4 or self.has(word, as_prefix=True):
            return word
        return self._vocabulary.correct(word)

    def scores(self, phrases: list[str], *, as_prefix: bool = False) -> dict[int, float]:
        """By row, for the entries that hold any of them."""
        if not phrases:
            return {}
        with self._lock:
            found = self._database.execute(_SCORES, _match(phrases, as_prefix))
            return {self._rows[rowid]: score for rowid, score in found}


_latest: Index | None = None


@memoised(size=1)
def current() -> Index:
    global _latest
    with collector_paused():
        _latest = Index(_latest)
    return _latest
