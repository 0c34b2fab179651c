"""One grant a file, beside what several of them share."""
