"""Streamable HTTP: the view, and all that only a request has."""
