"""What messages travel in, and the encodings that any of them may have."""
