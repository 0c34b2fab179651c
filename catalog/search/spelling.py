"""Finds what a mistyped or run-together word was meant to be."""

import difflib
from collections import Counter, defaultdict
from itertools import pairwise

# About one slip in six letters. Any looser, and words that the catalog lacks would find something.
_SIMILARITY = 0.82
# A shorter word is one slip from too many others, as "spring" is from "string". Unless its letters
# were only swapped, it is taken for nothing but a word of some name.
_SHORT = 7


class Vocabulary:
    def __init__(self) -> None:
        # By first letter, which is seldom the wrong one: each spelling, and what it stands for.
        self._phrases: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._in_names: Counter[str] = Counter()

    def learn(self, words: list[str]) -> None:
        for word in words:
            self._phrases[word[0]][word] = word

    def learn_name(self, words: list[str]) -> None:
        self._in_names.update(words)
        for first, second in pairwise(words):
            self._phrases[first[0]].setdefault(first + second, f"{first} {second}")

    def correct(self, word: str) -> str:
        phrases = self._phrases.get(word[0], {})
        if word in phrases:
            return phrases[word]
        swapped = _swapped(word)
        close = [
            known
            for known in phrases
            if known in swapped
            or (
                len(known) >= 4
                and abs(len(known) - len(word)) <= 1
                and (len(word) >= _SHORT or known in self._in_names)
                and _differ_by_a_letter(word, known)
            )
        ]
        if not close and len(word) >= _SHORT:
            close = difflib.get_close_matches(word, phrases, 1, _SIMILARITY)
        return phrases[max(close, key=self._in_names.__getitem__)] if close else word


def _swapped(word: str) -> set[str]:
    return {word[:at] + b + a + word[at + 2 :] for at, (a, b) in enumerate(pairwise(word))}


def _differ_by_a_letter(one: str, other: str) -> bool:
    """One that is wrong, missing or extra."""
    if len(one) == len(other):
        return sum(map(str.__ne__, one, other)) == 1
    short, long = sorted((one, other), key=len)
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
