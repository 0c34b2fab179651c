"""The file format, with import, export and upgrades of the built-in catalog."""
