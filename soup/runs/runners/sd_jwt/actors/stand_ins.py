"""Messages whose real way, such as a screen or a browser's API, a run does not have."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from soup.runs.engine.run import Run


@dataclass(frozen=True)
class StandIn:
    transport: str
    explanation: str

    def send(
        self,
        run: Run,
        step: str,
        name: str,
        values: Mapping[str, object],
        shown: Mapping[str, object] | None = None,
    ) -> None:
        content = json.dumps(values, indent=2).encode()
        run.record_message(
            step,
            content,
            transport=self.transport,
            name=name,
            values=shown or values,
            stand_in=self.explanation,
        )


CALL = StandIn("Function call", "RFC 9901 defines no transport, so a function call carries this.")
SCREEN = StandIn("Screen", "The run has no screen, and answers for the user.")
