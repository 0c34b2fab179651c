"""Clients: what they register, how they are found, and how they prove who they are."""
