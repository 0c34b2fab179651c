"""Decodes SAML's messages."""
