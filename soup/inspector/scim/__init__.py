"""Reads SCIM's messages."""
