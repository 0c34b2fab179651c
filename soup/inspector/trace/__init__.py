"""Reads a recording of a whole sign-in, and finds the step where it failed."""
