"""Runs a flow against the site's own services, in process, and records it."""
