"""Plays a runner, and works out the outcome from what happened."""

import logging

from msgspec.structs import replace

from mcp_endpoint.shared import is_outage
from soup.runs.engine.recording import Ending, NoteKind, Outcome
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import Runner
from soup.runs.engine.variants import Variant

logger = logging.getLogger(__name__)

_Result = tuple[Outcome, str, Ending | None]


def play(runner: Runner, run: Run, name: str) -> _Result:
    """The outcome, its explanation, and the refusal that ended the run. `name` is for the log."""
    try:
        runner.script(run)
    except Stop as stop:
        return _cut_short(run, stop)
    except Exception as error:
        if is_outage(error):
            raise
        # The exchanges so far are the best clue to an answer that the runner could not use.
        logger.exception("The runner of %s failed.", name)
        return "failed", "The sandbox's client broke down. The site's log has the cause.", None
    return _ran_through(run)


def _ran_through(run: Run) -> _Result:
    if run.variant:
        return "failed", "Nothing stopped this what-if, although a check should have.", None
    return (
        "completed",
        f"The flow ran to its end, and every check passed. {run.conclusion}".strip(),
        None,
    )


def _cut_short(run: Run, stop: Stop) -> _Result:
    ending, exchange, variant = stop.ending, stop.exchange, run.variant
    if exchange is None:
        explanation = f"This check failed: {ending.description}"
    elif ending.error:
        explanation = f"The server refused with {ending.error}: {ending.description}"
    else:
        explanation = ending.description
    outcome: Outcome = "failed"
    if variant and _is_foreseen(run, variant, stop):
        outcome, ending = "stopped", replace(ending, step=variant.stopped_at)
    elif variant:
        explanation = f"The run ended, but not at the check that this what-if tests. {explanation}"
    if exchange and not exchange.aside:
        # A refusal is not the message that the flow's next step describes.
        exchange.response_step = ending.step
    return outcome, explanation, ending


def _is_foreseen(run: Run, variant: Variant, stop: Stop) -> bool:
    """A server does not name its step, and the run may make one check at several."""
    return (
        any(note.kind is NoteKind.WHAT_IF for note in run.notes)
        and stop.check == variant.refused_by
        and (stop.exchange is not None or stop.ending.step == variant.stopped_at)
    )
