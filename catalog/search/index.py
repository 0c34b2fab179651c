"""An FTS5 index in this process's memory, so that results are the same on every database."""

import re
import sqlite3
from threading import Lock

from catalog.search.entries import Entry, entries
from catalog.search.spelling import Vocabulary
from catalog.search.terms import Terms, normal
from catalog.storage.memo import memoised

# A table for each, not a column: BM25 over one table lets a long body drown a matching name.
WEIGHTS = {
    "name": 2.0,
    "summary": 2.0,
    "context": 1.0,
    "outline": 0.5,
    "parameters": 0.8,
    "citations": 0.8,
    "body": 1.2,
}
# A term that ends in three letters may be the start of a word that is still being typed.
_PREFIX = re.compile(r"[^\W\d]{3}$")

_RANKED = "SELECT id FROM ({}) GROUP BY id ORDER BY sum(score), id LIMIT :limit".format(
    " UNION ALL ".join(
        f"SELECT rowid AS id, {weight} * bm25({name}) AS score FROM {name}(:match)"
        for name, weight in WEIGHTS.items()
    )
)

_FOUND = "SELECT " + " OR ".join(f"EXISTS (SELECT 1 FROM {name}(:match))" for name in WEIGHTS)


def _match(term: str) -> str:
    # Terms hold only letters, digits and spaces, so quoting them is enough.
    return f'"{term}"*' if _PREFIX.search(term) else f'"{term}"'


class Index:
    def __init__(self) -> None:
        self._lock = Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._entries: list[Entry] = []
        self._named: dict[str, int] = {}
        self._vocabulary = Vocabulary()
        for name in WEIGHTS:
            self._database.execute(
                f"CREATE VIRTUAL TABLE {name} USING fts5(text, content='', tokenize=porter)"
            )
        with self._database as database:
            for row, (entry, texts) in enumerate(entries()):
                self._entries.append(entry)
                self._named |= {normal(name): row for name in entry.names}
                for name, text in texts.items():
                    insert = f"INSERT INTO {name} (rowid, text) VALUES (?, ?)"
                    database.execute(insert, (row, words := normal(text)))
                    if name != "body":
                        self._vocabulary.learn(words.split())
                    if name in {"name", "parameters"}:
                        self._vocabulary.learn_joined(words.split())
            for name in WEIGHTS:
                database.execute(f"INSERT INTO {name} ({name}) VALUES ('optimize')")

    def respelled(self, word: str) -> str:
        """The word itself if anything holds it, or else what it was probably meant to be."""
        if len(word) < 4 or word.isdigit() or word in self._vocabulary:
            return word
        with self._lock:
            (found,) = self._database.execute(_FOUND, {"match": _match(word)}).fetchone()
        return word if found else self._vocabulary.correct(word)

    def best(self, terms: Terms, limit: int) -> list[Entry]:
        match = " OR ".join(map(_match, terms.terms))
        if not match:
            return []
        with self._lock:
            rows = self._database.execute(_RANKED, {"match": match, "limit": limit}).fetchall()
        # A query that is exactly something's name or id finds that first.
        order = [self._named.get(terms.query), *(row for (row,) in rows)]
        return [self._entries[row] for row in dict.fromkeys(order) if row is not None][:limit]


@memoised(size=1)
def current() -> Index:
    return Index()
