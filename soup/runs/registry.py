"""Which flows have a runner, by the files in runners/. One is imported only when it is used."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from soup.runs import runners
from soup.runs.engine.rules import ProtocolRules
from soup.runs.engine.runner import Runner

_NOT_FLOWS = {"actors", "inputs"}


@cache
def flows() -> frozenset[tuple[str, str]]:
    """Each as its protocol's id and its own."""
    return frozenset(
        (protocol.name, module.name)
        for protocol in pkgutil.iter_modules(runners.__path__)
        for module in pkgutil.iter_modules([Path(root, protocol.name) for root in runners.__path__])
        if module.name not in _NOT_FLOWS
    )


def rules(protocol_id: str) -> ProtocolRules:
    found: ProtocolRules = import_module(f"{runners.__name__}.{protocol_id}").RULES
    return found


def load(protocol_id: str, flow_id: str) -> Runner:
    runner: Runner = import_module(f"{runners.__name__}.{protocol_id}.{flow_id}").play
    return runner


def is_available(protocol_id: str, flow_id: str) -> bool:
    return not obstacle(protocol_id, flow_id)


def obstacle(protocol_id: str, flow_id: str) -> str:
    """Why this deployment cannot run a flow, or "" if it can."""
    if (protocol_id, flow_id) not in flows():
        return "the sandbox has no runner for it"
    return rules(protocol_id).obstacle(flow_id)
