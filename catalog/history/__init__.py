"""Past versions, imports that can be undone, and merging two edits."""
