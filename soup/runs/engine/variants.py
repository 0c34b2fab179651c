from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Variant:
    """A what-if: a mistake or an attack. It predicts a refusal, which only the run can bring."""

    id: str
    # Finishes the question "What if".
    title: str
    story: str
    # The ids of the step at which it leaves the flow, and of the one whose check should stop it.
    leaves_at: str
    stopped_at: str
    # The id of that check, which tells its refusal from any other.
    refused_by: str
    lesson: str
    available: Callable[[], bool] = lambda: True
