"""Rows to records and back, and the stamp that keeps reads live."""
