"""Keeps what a read returned for as long as the catalog's stamp stays the same."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

from django.core.signals import setting_changed
from django.utils.autoreload import file_changed

from catalog.storage import stamp

P = ParamSpec("P")
T = TypeVar("T")


class Memo(Generic[T]):
    """Keeps up to `size` results. Callers share them, and must not change them."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: dict[Hashable, tuple[int, T]] = {}
        # After an edit, one thread reads again and the others wait for its result.
        self._reading = Lock()
        # Results hold the base URL and say which flows run, and `runserver` reloads templates.
        for signal in (setting_changed, file_changed):
            signal.connect(lambda **_: self._kept.clear(), weak=False)

    def recall(self, key: Hashable, read: Callable[[], T]) -> T:
        kept = self._kept
        if (entry := kept.get(key)) and entry[0] == stamp.current():
            return entry[1]
        with stamp.snapshot(), self._reading:
            before = stamp.current()
            if (entry := kept.get(key)) and entry[0] == before:
                return entry[1]
            kept.pop(key, None)
            result = read()
            # Inside a caller's own transaction, PostgreSQL shows commits as they happen.
            if before is not None and before == stamp.current():
                if len(kept) >= self._size:
                    del kept[next(iter(kept))]
                kept[key] = before, result
            return result


def memoised(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Gives a function a Memo, whose keys are its arguments."""

    def decorate(read: Callable[P, T]) -> Callable[P, T]:
        memo = Memo[T](size)

        @wraps(read)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            return memo.recall((*args, *kwargs.items()), partial(read, *args, **kwargs))

        return recall

    return decorate
