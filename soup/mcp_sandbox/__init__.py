"""/mcp/sandbox: all that /mcp serves, with the tools that act, and resources and prompts."""

from soup.mcp_sandbox import diagnosis, flows, runs, terms
from soup.mcp_sandbox.endpoint import registry

__all__ = ["diagnosis", "flows", "registry", "runs", "terms"]
