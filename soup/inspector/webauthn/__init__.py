"""Decodes WebAuthn's messages."""
