"""Plays a runner and records it. It knows no protocol."""
