"""What makes a redirect URI, or another address of a protocol, unsafe."""

import re

from soup.idp.clients.redirect_uris import LOOPBACK_PATTERN
from soup.inspector.findings import Findings, named

_HTTP = re.compile(rf"http://(?!{LOOPBACK_PATTERN}(?::\d+)?(?:[/?#]|$))", re.I)
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*(?=:)")
_FORWARDING = re.compile(r"[?&][^=&]{1,40}=(?:https?(?::|%3A)|//|%2F%2F)", re.IGNORECASE)


def is_plain_http(url: str) -> bool:
    """Loopback never leaves the machine."""
    return bool(_HTTP.match(url))


def check(uri: str, findings: Findings) -> None:
    def add(code: str, fault: str, cited: str = "") -> None:
        findings.add(code, f"redirect_uri {named(uri)} {fault}", cited)

    scheme = found[0].lower() if (found := _SCHEME.match(uri)) else ""
    if not scheme:
        twice = re.match(r"[\w.+-]+%3A", uri, re.IGNORECASE)
        add("redirect_uri_invalid", "is percent-encoded twice." if twice else "is not absolute.")
    elif "#" in uri:
        add("redirect_uri_invalid", "has a fragment, which is not allowed.")
    if scheme in ("javascript", "data", "vbscript", "file"):
        add(
            "redirect_uri_unsafe",
            "has a scheme that runs or opens whatever follows it.",
            "rfc6749 10.14",
        )
    elif is_plain_http(uri):
        add("redirect_uri_unsafe", "is not https, so the network can read the code.", "rfc9700 2.6")
    elif uri.startswith("urn:ietf:wg:oauth:2.0:oob"):
        add(
            "redirect_uri_unsafe",
            "has the user copy the code, which invites phishing.",
            "rfc8252 7",
        )
    elif scheme not in ("", "http", "https") and "." not in scheme:
        fault = "has a scheme that another app could claim. Use a reversed domain name."
        add("redirect_uri_unsafe", fault, "rfc8252 7.1")
    if "*" in uri:
        add("redirect_uri_unsafe", "has a wildcard. A server must compare the exact string.")
    if re.match(r"https?://[^/?#]*@", uri, re.IGNORECASE):
        add("redirect_uri_unsafe", "has an @, so its real host is what comes after that.")
    if re.search(r"/(?:\.|%2e){2}(?:/|$)", uri, re.IGNORECASE):
        add("redirect_uri_unsafe", "climbs out of its path, as if to pass a check of its prefix.")
    if _FORWARDING.search(uri):
        fault = "carries another URL. If the app forwards there, the code can be stolen."
        add("redirect_uri_unsafe", fault, "rfc9700 4.11.1")
