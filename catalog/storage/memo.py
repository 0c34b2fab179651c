"""Keeps what a read returned for as long as the catalog's stamp stays the same."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec, TypeVar

from django.core.signals import setting_changed

from catalog.storage import stamp

P = ParamSpec("P")
T = TypeVar("T")


def memoised(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep up to `size` results. Callers share them, and must not change them."""

    def decorate(read: Callable[P, T]) -> Callable[P, T]:
        kept: dict[Hashable, tuple[int, T]] = {}
        # After an edit, one thread reads again and the others wait for its result.
        reading = Lock()

        @wraps(read)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            key = (*args, *kwargs.items())
            if (entry := kept.get(key)) and entry[0] == stamp.current():
                return entry[1]
            with stamp.snapshot(), reading:
                before = stamp.current()
                if (entry := kept.get(key)) and entry[0] == before:
                    return entry[1]
                kept.pop(key, None)
                result = read(*args, **kwargs)
                # Inside a caller's own transaction, PostgreSQL shows commits as they happen.
                if before is not None and before == stamp.current():
                    if len(kept) >= size:
                        del kept[next(iter(kept))]
                    kept[key] = before, result
                return result

        # Results hold the base URL and say which flows run.
        setting_changed.connect(lambda **_: kept.clear(), weak=False)
        return recall

    return decorate
