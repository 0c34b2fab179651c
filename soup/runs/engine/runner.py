"""A runner: the script that plays one flow, with the inputs and what-ifs that it takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from soup.runs.engine.inputs import Input
from soup.runs.engine.run import Run
from soup.runs.engine.variants import Variant

Script = Callable[[Run], None]


@dataclass(frozen=True)
class Runner:
    script: Script
    inputs: Sequence[Input]
    all_variants: Sequence[Variant]

    @property
    def variants(self) -> dict[str, Variant]:
        return {variant.id: variant for variant in self.all_variants if variant.available()}


def runner(inputs: Sequence[Input], variants: Sequence[Variant]) -> Callable[[Script], Runner]:
    return lambda script: Runner(script, inputs, variants)
