"""A WebAuthn relying party."""
