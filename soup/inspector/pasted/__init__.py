"""Takes a message out of the text that it was pasted in."""
