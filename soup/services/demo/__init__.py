"""The apps that the provider calls, and an MCP endpoint that always needs its tokens."""
