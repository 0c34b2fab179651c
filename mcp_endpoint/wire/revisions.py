"""The protocol revisions that can be served, and the names that they reserve in `_meta`."""

MODERN = "2026-07-28"
# This one has no version header, so its clients are known only by naming no revision.
HEADERLESS = "2025-03-26"
DEFAULT = (MODERN, "2025-11-25", "2025-06-18")
KNOWN = (*DEFAULT, HEADERLESS)

VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities"
CLIENT_KEY = "io.modelcontextprotocol/clientInfo"
SERVER_KEY = "io.modelcontextprotocol/serverInfo"
