"""Plays a runner, and works out the outcome from what happened."""

import logging
import re

from django.utils import timezone
from msgspec.structs import replace

from mcp_endpoint.shared import is_outage
from soup.runs import registry as directory
from soup.runs.engine.recording import Ending, Outcome, Recording, WhatIf
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import Variant

logger = logging.getLogger(__name__)

_Result = tuple[Outcome, str, Ending | None]


def play(
    protocol_id: str, flow_id: str, variant: Variant | None, inputs: dict[str, str]
) -> Recording:
    run, started = Run(variant, inputs), timezone.now()
    try:
        directory.load(protocol_id, flow_id).play(run)
    except Stop as stop:
        result = _cut_short(run, stop)
    except Exception as error:
        if is_outage(error):
            raise
        # The exchanges so far are the best clue to an answer that the runner could not use.
        logger.exception("The runner of %s/%s failed.", protocol_id, flow_id)
        result = "failed", "The sandbox's client broke down. The site's log has the cause.", None
    else:
        result = _ran_through(run)
    what_if = WhatIf(variant.id, variant.title, variant.story, variant.lesson) if variant else None
    tokens = list(run.tokens.values())
    return Recording(
        protocol_id, flow_id, what_if, inputs, started, *result, run.exchanges, run.notes, tokens
    )


def _ran_through(run: Run) -> _Result:
    if run.variant:
        return "failed", "Nothing stopped this what-if, although a check should have.", None
    return "completed", "The flow ran to its end, and every check passed.", None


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
        outcome, ending = "stopped", replace(ending, step=variant.check)
    elif variant:
        explanation = f"The run ended, but not at the check that this what-if tests. {explanation}"
    if exchange and not exchange.aside:
        # A refusal is not the message that the flow's next step describes.
        exchange.response_step = ending.step
    return outcome, explanation, ending


def _is_foreseen(run: Run, variant: Variant, stop: Stop) -> bool:
    """A server does not name its step, so its check is known by what the refusal says."""
    ending = stop.ending
    return (
        any(note.kind == "twist" for note in run.notes)
        and (stop.exchange is not None or ending.step == variant.check)
        and re.search(variant.sign, f"{ending.error or ''}: {ending.description}") is not None
    )
