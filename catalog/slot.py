"""The slot in which a site offers to execute flows. The catalog alone executes none."""

from collections.abc import Callable
from dataclasses import dataclass

from catalog import ids


@dataclass(frozen=True, kw_only=True)
class Executor:
    # Takes the keys of a protocol's id and a flow's.
    executes: Callable[[str, str], bool]
    # For the page of an executable flow, in each form. They get `flow`.
    html_template: str
    markdown_template: str
    # For the Markdown index. Both Markdown templates get `base`, the site's URL.
    index_template: str


executor: Executor | None = None


def is_executable(protocol_id: str, flow_id: str) -> bool:
    return executor is not None and executor.executes(ids.key(protocol_id), ids.key(flow_id))
