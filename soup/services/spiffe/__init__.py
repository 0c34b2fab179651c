"""A SPIFFE signing authority."""
