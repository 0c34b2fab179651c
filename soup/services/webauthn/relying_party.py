"""Who the relying party is. All of it follows from the site's base URL."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings

NAME = "Protocol Soup sandbox"


def origin() -> str:
    return settings.BASE_URL


def rp_id() -> str:
    return urlsplit(origin()).hostname or ""


def obstacle() -> str:
    """Why no browser allows WebAuthn on this site, or "" if they do."""
    try:
        ip_address(rp_id())
    except ValueError:
        if origin().startswith("https:") or f".{rp_id()}".endswith(".localhost"):
            return ""
        return "this site is on plain http, where browsers allow WebAuthn only at localhost"
    return "this site's base URL has an IP address, and WebAuthn needs localhost or a domain"
