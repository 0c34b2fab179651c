"""The JSON of `inspect_message`, which the API and `soup inspect --json` give too."""

from django.views.decorators.debug import sensitive_variables

from catalog import glossary, ids
from catalog.queries import ListedStep
from catalog.result_types import StepPlace
from soup.inspector.findings import worst_first
from soup.inspector.reading import Reading
from soup.inspector.result_types import InspectedMessage, InspectRequest

_MOST_STEPS = 5


@sensitive_variables()
def inspect_message(asked: InspectRequest) -> InspectedMessage:
    """Raises UnreadableInput."""
    # Its readers' libraries are slow to import.
    from soup.inspector.inspection import inspect

    return as_json(inspect(asked))


def as_json(reading: Reading) -> InspectedMessage:
    result = InspectedMessage(
        kind=reading.kind,
        summary=reading.summary,
        decoded=reading.decoded,
        findings=worst_first(list(reading.findings)),
        steps=[
            StepPlace(protocolId=step.flow.protocol, flowId=step.flow.id, step=step.id)
            for step in listed_steps(reading)
        ],
        parts=[dict(as_json(part)) for part in reading.parts],
    )
    if reading.signature:
        result["signature"] = reading.signature
    return result


def listed_steps(reading: Reading) -> list[ListedStep]:
    """Those that the catalog still has."""
    known = glossary.steps_by_path()
    keys = dict.fromkeys(map(ids.key, reading.steps))
    return [known[key] for key in keys if key in known][:_MOST_STEPS]
