"""Keeps Python's garbage collector away from what a process imports, which is never garbage."""

import gc


def starting() -> None:
    gc.set_threshold(100_000)


def started() -> None:
    """For a server, whose garbage holds the bodies of requests and must not pile up."""
    gc.freeze()
    gc.set_threshold(2000)
