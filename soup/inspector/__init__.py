"""Explains what someone pastes. Each format has a folder."""
