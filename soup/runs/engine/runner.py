"""A runner: the script that plays one flow, with the inputs and what-ifs that it takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from soup.runs.engine.inputs import Input

if TYPE_CHECKING:
    from soup.runs.engine.run import Run


@dataclass(frozen=True)
class Variant:
    """A mistake or an attack. It predicts a refusal, and only the run can bring that about."""

    id: str
    # Finishes the question "What if".
    title: str
    story: str
    # The steps at which it leaves the flow, and whose check should stop it.
    at: str
    check: str
    # A pattern that tells that check's refusal, as "error: description", from any other.
    sign: str
    lesson: str
    available: Callable[[], bool] = lambda: True


Script = Callable[["Run"], None]


@dataclass(frozen=True)
class Runner:
    play: Script
    inputs: Sequence[Input]
    all_variants: Sequence[Variant]

    @property
    def variants(self) -> dict[str, Variant]:
        return {variant.id: variant for variant in self.all_variants if variant.available()}


def runner(inputs: Sequence[Input], variants: Sequence[Variant]) -> Callable[[Script], Runner]:
    return lambda play: Runner(play, inputs, variants)
