"""Keeps Python's garbage collector away from what a process imports, which is never garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Collecting would take a fifth of the block's time, and go through its objects ever after."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
