"""The tools that run a flow, and read what happened."""

from itertools import count
from typing import Annotated

from catalog import queries
from catalog.mcp_tools import FlowId, ProtocolId, ShortText, refusing
from mcp_endpoint import Progress
from soup.mcp_sandbox.endpoint import registry
from soup.runs import models, results
from soup.runs.engine.inputs import BadInput
from soup.runs.execute import NotExecutable, execute
from soup.runs.result_types import Inputs, RunSummary, VariantId, WholeRun


@registry.tool(
    title="Run a flow", read_only=False, destructive=False, idempotent=False, open_world=False
)
def run_flow(
    progress: Progress,
    protocolId: ProtocolId,
    flowId: FlowId,
    variant: VariantId = None,
    inputs: Inputs = None,
) -> RunSummary:
    """Run an executable flow against this site's sandbox, with real messages and tokens. The
    result lists the flow's what-ifs: pass one as variant to see which check stops that mistake
    or attack. Anyone who has the run's link can read it, so put no secret in inputs."""
    numbers = count(1)
    with refusing(BadInput, NotExecutable):
        saved = execute(
            queries.flow(protocolId, flowId),
            variant or "",
            inputs or {},
            watch=lambda sent: progress(next(numbers), message=results.line(sent)),
        )
    return results.summary(saved)


@registry.tool(title="Read a run", read_only=True, open_world=False)
def read_run(
    runId: Annotated[ShortText, "The id that run_flow returned."],
    step: Annotated[ShortText | None, "A step's id, for that step's messages alone."] = None,
) -> WholeRun:
    """Read a run's requests and responses in full, with the checks that its client made. A whole
    run is long, so name a step when you can."""
    with refusing(BadInput, models.Gone):
        return results.whole(models.load(runId.strip()), step)
