"""Decodes and checks WebAuthn's messages."""
