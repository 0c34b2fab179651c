"""Writes down the checks that the SAML parties make, as they make them."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from soup.runs.engine.run import Run, Stop
from soup.services.saml.checks import Observation, watched_by


def watching(run: Run, step: str, **moves: str) -> AbstractContextManager[None]:
    """For a party that is serving a request. Its own refusal is what ends the run.

    Checks go under `step`, until one has a subject that `moves` gives another step.
    """
    write = _writer(run, step, moves)

    def watch(seen: Observation) -> None:
        with suppress(Stop):
            write(seen)

    return watched_by(watch)


def checking(run: Run, step: str) -> AbstractContextManager[None]:
    """For a party that the run plays. A failed check ends the run."""
    return watched_by(_writer(run, step, {}))


def _writer(run: Run, step: str, moves: dict[str, str]) -> Callable[[Observation], None]:
    def write(seen: Observation) -> None:
        nonlocal step
        step = moves.get(seen.id.partition(".")[0], step)
        if seen.passed is None:
            run.note(step, seen.text, **seen.values)
        else:
            run.check(step, seen.id, seen.text, seen.passed, **seen.values)

    return write
