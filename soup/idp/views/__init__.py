"""One endpoint a file, or a few that belong together."""
