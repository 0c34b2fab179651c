"""The tools feature: declaring, listing and calling. It knows no transport."""
