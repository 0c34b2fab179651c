"""Decodes and checks SAML's messages."""
