from unicodedata import normalize


def folded(user_name: str) -> str:
    """Two names are one if they differ only in case, width or composition."""
    return normalize("NFKC", normalize("NFKC", user_name).casefold())
