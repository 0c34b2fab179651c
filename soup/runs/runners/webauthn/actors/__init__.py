"""The page, the browser and the authenticator, which a run plays in software."""
