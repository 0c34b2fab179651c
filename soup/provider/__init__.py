"""`soup provider`: the sandbox's providers, opened up for an application's own tests.

The site imports nothing from here.
"""
