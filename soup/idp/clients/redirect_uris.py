"""Which addresses a client may register, and how a requested one is matched."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from mcp_endpoint.shared import LOOPBACK

LOOPBACK_PATTERN = f"(?:{'|'.join(map(re.escape, LOOPBACK))})"
_LOOPBACK = re.compile(rf"^(http://{LOOPBACK_PATTERN})(?::[0-9]{{1,5}})?(?=[/?]|\Z)")
_ORIGIN = re.compile(r"https?://[^/?]+")
_URI_CHARACTERS = re.compile(r"[A-Za-z0-9._~:/?\[\]@!$&'()*+,;=%-]+")
# A browser deals with these itself, so none of them leads to a native app.
_BROWSER_SCHEMES = {
    *("about", "blob", "data", "file", "filesystem", "ftp", "http", "https", "intent"),
    *("jar", "javascript", "vbscript", "view-source", "ws", "wss"),
}


def problem_with(uri: str, own_callback: str = "", *, any_http: bool = False) -> str | None:
    """RFC 9700 section 2.6, and RFC 8252 section 7 for native apps."""
    if not _URI_CHARACTERS.fullmatch(uri):
        return "has a fragment, or a character that must be percent-encoded"
    try:
        parts = urlsplit(uri)
        _ = parts.port
    except ValueError:
        return "has an invalid host or port"
    if "@" in parts.netloc:
        return "has a user name, which disguises its host"
    is_web = parts.hostname and (parts.scheme == "https" or (any_http and parts.scheme == "http"))
    # RFC 8252 section 8.4 would refuse a scheme with no dot, but Cursor and other apps use one.
    is_apps = parts.scheme and parts.scheme not in _BROWSER_SCHEMES
    private_use = is_apps and uri.partition(":")[2].startswith("/")
    if is_web or private_use or _LOOPBACK.match(uri) or uri == own_callback:
        return None
    http = "http" if any_http else "http on a loopback address"
    return f"must use https, {http}, or an app's scheme, as in myapp://callback"


def matches(uri: str, registered: Iterable[str], *, any_loopback_port: bool) -> bool:
    """Compares whole strings, but for a native app's port (RFC 8252 section 7.3)."""
    if not any_loopback_port:
        return uri in registered
    return _LOOPBACK.sub(r"\1", uri) in {_LOOPBACK.sub(r"\1", other) for other in registered}


def shares_origin(uri: str, registered: Iterable[str]) -> bool:
    """Whether it is a web address with the scheme, host and port of one of those."""
    origin = _ORIGIN.match(uri)
    if not (origin and _URI_CHARACTERS.fullmatch(uri)):
        return False
    return any((other := _ORIGIN.match(each)) and other[0] == origin[0] for each in registered)
