"""What every demo service shares."""
