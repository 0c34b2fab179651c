"""Records the requests that a service makes while it answers one of the run's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import httpx

from soup.runs.engine.run import Run, Steps, Stop
from soup.sandbox import back_channel


@contextmanager
def relaying(
    run: Run, *steps: Steps, tamper: Callable[[Steps, httpx.Request], httpx.Request] | None = None
) -> Iterator[None]:
    """The service's requests are these `steps`, in order. A what-if can `tamper` with each.

    One that is refused ends the run only after the block, so that what the service makes of the
    refusal is recorded.
    """
    remaining, failures = iter(steps), list[Stop]()

    def carry(request: httpx.Request) -> httpx.Response:
        step = next(remaining)
        try:
            return run.send(step, tamper(step, request) if tamper else request)
        except Stop as failure:
            failures.append(failure)
        assert failures[-1].response
        return failures[-1].response

    try:
        with back_channel.carried_by(carry):
            yield
    except Stop:
        if not failures:
            raise
    if failures:
        raise failures[0]
