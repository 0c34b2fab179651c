"""The demo service providers."""
