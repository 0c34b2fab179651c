"""The format (RFC 9901), with no HTTP."""
