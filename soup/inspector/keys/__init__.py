"""Key sets and certificates, as messages to inspect."""
