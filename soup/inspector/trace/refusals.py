"""What a receiver's HTTP answer shows, when it sent no error that the protocol defines."""

import re

from soup.inspector.findings import named
from soup.inspector.trace.sightings import Sighting

# A server must not redirect to an address that it has not been given, so it shows a page.
_ASKING = {
    "authorization_request": ("client_id", "redirect_uri", "rfc6749 4.1.2.1"),
    "authn_request": ("Issuer", "AssertionConsumerServiceURL", "saml-profiles 4.1.4.1"),
}


def check(this: Sighting) -> None:
    if this.answers and (this.status < 400 or any(e.envelope.is_response for e in this.answers)):
        return
    if this.role in _ASKING:
        _check_unanswered(this, *_ASKING[this.role])
    elif this.status >= 400 and not this.reading.has_error:
        is_back = this.role in ("authorization_response", "saml_response", "artifact_redirect")
        if this.role != "resource_request" or this.status in (401, 403):
            cause = " Its log has the reason, which may be in a request that a browser cannot see."
            message = f"The receiver answered with HTTP {this.status}.{cause * is_back}"
            this.reading.findings.add("refused", message)


def _check_unanswered(this: Sighting, client: str, target: str, cited: str) -> None:
    reply, reading = this.reply, this.reading
    sent = (f"{name} {named(this.fact(name))}" for name in (client, target) if this.fact(name))
    doubt = f"{' or '.join(sent) or 'the request'} is probably not as registered"
    if reply and reply.text and "html" in reply.headers.get("content-type", "html"):
        reading.report_error("request_refused", [reply.text], "", "oauth2")
    elif this.status >= 400 or (reply and this.status >= 300 and re.search("(?i)error", reply.url)):
        shown = f"HTTP {this.status}" if this.status >= 400 else "its own error page"
        if not reading.has_error:
            reading.findings.add(
                "request_refused",
                f"The server answered with {shown} and did not send the browser back, so {doubt}.",
                cited,
            )
    elif not this.answers:
        reading.findings.add(
            "unanswered",
            "No answer to this request is in the trace. The user did not finish, the recording "
            f"ended early, or the server showed an error page. In that case {doubt}.",
            cited,
        )
