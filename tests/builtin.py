"""The size of the built-in catalog, from its files and without its loader."""

from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "catalog/builtin/flows"
# Each as its protocol's id and its own.
FLOWS = {(path.parent.name, path.stem) for path in _FOLDER.glob("*/*.yaml")}
FLOW_COUNT = len(FLOWS)
PROTOCOL_COUNT = len({protocol for protocol, _ in FLOWS})
