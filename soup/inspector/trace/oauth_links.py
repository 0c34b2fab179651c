"""Ties each OAuth message to the one that it follows, and checks the two against each other."""

from soup.inspector.findings import quote
from soup.inspector.oauth import fields
from soup.inspector.reading import Reading
from soup.inspector.trace.sighting import Sighting, last
from soup.inspector.wire.envelope import address

_SENT = "the authorization request sent"
_SILENT_ERRORS = ("login_required", "interaction_required", "consent_required")
# Where a flow has the request that is meant to be refused.
_FIRST_TRIES = {
    "use_dpop_nonce": "oauth2/dpop/initial_token_request",
    "authorization_pending": "oauth2/device_authorization/pending_request",
    "slow_down": "oauth2/device_authorization/pending_request",
}
_CIBA_POLL = "oidc/ciba_poll/poll_request"


def link(this: Sighting, before: list[Sighting], after: list[Sighting]) -> None:
    match this.role:
        case "authorization_request":
            pushed = last(before, "par_response", request_uri=this.fact("request_uri"))
            this.follows = pushed
            if pushed and pushed.follows:
                this.reading.facts = pushed.follows.reading.facts | this.reading.facts
        case "authorization_response":
            _link_response(this, before, after)
        case "token_request":
            _link_token_request(this, before)
        case "token_response":
            _check_id_token(this.reading, this.opening)
        case "resource_request":
            issuers = ("token_response", "authorization_response")
            this.follows = last(before, *issuers, access_token=this.reading.source)
        case "enter_user_code":
            this.follows = last(before, "device_authorization_response")
        case "logout_return" if request := last(before, "logout_request"):
            this.answer(request)
            compare, source = this.reading.findings.compare, "the logout request sent"
            compare(
                "state_mismatch",
                "state",
                this.fact("state"),
                request.fact("state"),
                source,
                "oidc-rp-logout 2",
            )
        case "error" if this.follows and this.follows.role == "token_request":
            if step := _FIRST_TRIES.get(this.fact("error")):
                is_ciba = this.follows.fact("auth_req_id") and "pending" in step
                this.follows.reading.steps.insert(0, _CIBA_POLL if is_ciba else step)


def _link_response(this: Sighting, before: list[Sighting], after: list[Sighting]) -> None:
    findings, state = this.reading.findings, this.fact("state")
    request = last(before, "authorization_request", state=state) or _by_address(this, before)
    if not request:
        findings.add("not_seen", "The request that this answers is not in the trace.")
        return
    this.answer(request)
    findings.withdraw("state_unused", "implicit_grant")
    findings.compare("state_mismatch", "state", state, request.fact("state"), _SENT)
    if "://" in this.envelope.url:
        wanted = address(request.fact("redirect_uri")).rstrip("/")
        findings.compare(
            "redirect_uri_mismatch", "Its address", this.envelope.url.rstrip("/"), wanted, _SENT
        )
    _check_id_token(this.reading, request)
    delivered = [each for each in before if not each.is_pending]
    if last(delivered, "authorization_response", code=this.fact("code")):
        findings.add(
            "code_reused",
            "The browser delivered this code a second time, as after a reload or Back. "
            "A code works once.",
        )
    is_silent = request.fact("prompt") == "none" and this.fact("error") in _SILENT_ERRORS
    if is_silent and (last(after, "authorization_request") or last(before, "logout_request")):
        findings.withdraw("oauth_error")
        message = f"A silent check got {quote(this.fact('error'))}: nobody was signed in."
        findings.add("oauth_retry", message, "oidc-core 3.1.2.6")


def _by_address(response: Sighting, before: list[Sighting]) -> Sighting | None:
    asked = [each for each in before if each.role == "authorization_request"]
    here = [each for each in asked if address(each.fact("redirect_uri")) == response.envelope.url]
    unaddressed = [each for each in asked if not each.fact("redirect_uri")]
    return next(reversed(here or unaddressed), None)


def _check_id_token(reading: Reading, request: Sighting) -> None:
    if request.role not in ("authorization_request", "par_request"):
        return
    for token in reading.parts:
        if token.name == "response" and token.facts:
            audience, client = token.facts.get("aud"), request.fact("client_id")
            source, cited = "the client that asked is", "jarm 2.4"
            token.findings.compare("audience_mismatch", "aud", audience, client, source, cited)
        if token.name == "id_token" and token.facts:
            claims, compare = token.facts, token.findings.compare
            compare("nonce_mismatch", "nonce", claims.get("nonce"), request.fact("nonce"), _SENT)
            client, source = request.fact("client_id"), "the client that asked is"
            compare("audience_mismatch", "aud", claims.get("aud"), client, source)


def _link_token_request(this: Sighting, before: list[Sighting]) -> None:
    findings = this.reading.findings
    if code := this.fact("code"):
        _link_redemption(this, code, before)
    elif device_code := this.fact("device_code"):
        this.follows = last(before, "device_authorization_response", device_code=device_code)
    elif auth_req_id := this.fact("auth_req_id"):
        this.follows = last(before, "authentication_response", auth_req_id=auth_req_id)
    elif token := this.fact("refresh_token"):
        earlier = last(before, "token_request", refresh_token=token)
        issued = [each.fact("refresh_token") for each in earlier.answers] if earlier else []
        revocation = last(before, "revocation_request", token=token)
        if revocation and revocation.status < 400:
            this.follows = revocation
            findings.add("token_revoked", "This refresh token was revoked earlier in the trace.")
        elif any(each not in (None, token) for each in issued):
            this.follows = earlier
            findings.add(
                "refresh_token_reused",
                "This refresh token was already exchanged for a new one. The client must discard "
                "the old one, and a server that rotates tokens may take this for theft.",
            )


def _link_redemption(this: Sighting, code: str, before: list[Sighting]) -> None:
    findings = this.reading.findings
    earlier = last(before, "token_request", code=code)
    if earlier and not any(each.fact("error") in _FIRST_TRIES for each in earlier.answers):
        findings.add(
            "code_reused",
            "This code was already sent to the token endpoint. A code works once, and a second "
            "try may revoke the first one's tokens.",
        )
    response = last(before, "authorization_response", code=code)
    made = fields.s256(this.fact("code_verifier") or "")
    if not response and (asker := last(before, "authorization_request", code_challenge=made)):
        # The response was not recorded, but PKCE tells which request it answered.
        this.answer(asker)
        return
    if not response and (other := last(before, "authorization_response")):
        findings.compare("code_unknown", "code", code, other.fact("code"), "the response had")
    this.follows = response
    if not (request := response and response.follows):
        return
    uri = this.fact("redirect_uri")
    # OAuth 2.1 leaves it out.
    code = "redirect_uri_mismatch" if uri else "redirect_uri_omitted"
    findings.compare(code, "redirect_uri", uri, request.fact("redirect_uri"), _SENT)
    if client := this.fact("client_id"):
        wanted = request.fact("client_id")
        findings.compare("client_mismatch", "client_id", client, wanted, _SENT, "rfc6749 4.1.3")
    _check_verifier(this, request)


def _check_verifier(this: Sighting, request: Sighting) -> None:
    findings = this.reading.findings
    # The authorization request has been told so already.
    findings.withdraw("pkce_missing")
    verifier, challenge = this.fact("code_verifier"), request.fact("code_challenge")
    if challenge and not verifier:
        message = "The authorization request had a code_challenge, and this has no code_verifier."
        findings.add("pkce_mismatch", message)
    elif challenge:
        is_hashed = request.fact("code_challenge_method") == "S256"
        made = fields.s256(verifier) if is_hashed else verifier
        findings.compare("pkce_mismatch", "code_verifier's challenge", made, challenge, _SENT)
    elif verifier and "by_reference" not in request.reading.findings:
        message = "There is a code_verifier, but the authorization request had no code_challenge."
        findings.add("pkce_mismatch", message, "rfc9700 4.8.2")
