"""A folder for each protocol, and in it a file for each flow that runs, both named by their ids.

A flow's file has `play`, made with `@runner`. A protocol's `__init__.py` has `RULES`, and what its
flows share is in `actors` and `inputs`.
"""
