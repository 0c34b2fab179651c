"""A Shared Signals transmitter, and a demo receiver."""
