"""Writes down the checks that a service makes, as it makes them."""

from collections.abc import Iterator
from contextlib import contextmanager

from soup.runs.engine.run import Run, Stop
from soup.sandbox.checks import Observation, watched_by
from soup.sandbox.refusals import Refusal


@contextmanager
def watching(run: Run, step: str, **moves: str) -> Iterator[None]:
    """Checks go under `step`, until one has a subject that `moves` gives another step.

    A failed check ends the run only after the block, so that the service's own answer is recorded.
    """
    failures: list[Stop] = []

    def write(seen: Observation) -> None:
        nonlocal step
        step = moves.get(seen.id.partition(".")[0], step)
        if seen.passed is None:
            run.note(step, seen.text, **seen.values)
            return
        try:
            run.check(step, seen.id, seen.text, seen.passed, **seen.values)
        except Stop as failure:
            failures.append(failure)

    try:
        with watched_by(write):
            yield
    except Refusal:
        # The runner called the service's code itself, with no view to answer the refusal.
        if not failures:
            raise
    if failures:
        raise failures[0]
