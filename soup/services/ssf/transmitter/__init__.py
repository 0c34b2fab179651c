"""The transmitter: streams, their subjects and their queued events."""
