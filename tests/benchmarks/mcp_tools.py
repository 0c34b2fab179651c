"""A tool that does next to nothing, so that a call's cost is all the server's."""

from msgspec import Struct

from mcp_endpoint import tool


class Sum(Struct):
    sum: int


@tool(title="Add", read_only=True)
def add(a: int, b: int) -> Sum:
    """Add two numbers."""
    return Sum(a + b)
