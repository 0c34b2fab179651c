"""Ties each SAML or WebAuthn message to the one that it follows, and checks the two."""

from soup.inspector.trace.sighting import Sighting, last
from soup.inspector.webauthn import checks
from soup.inspector.webauthn.structures import UV
from soup.inspector.wire.envelope import address

_LOGOUT = "saml/single_logout"


def link(this: Sighting, before: list[Sighting]) -> None:
    match this.reading.kind, this.role:
        case "saml_artifact", _:
            if request := last(before, "authn_request"):
                this.answer(request)
            if last(before, this.role, SAMLart=this.fact("SAMLart")):
                message = "This artifact was already delivered, and works only once."
                this.reading.findings.add("assertion_replayed", message, "saml-bindings 3.6.5.2")
        case "saml_request", "artifact_resolve":
            this.follows = last(before, "artifact_redirect")
        case "saml_request", _ if earlier := last(before, this.role, ID=this.fact("ID")):
            # ECP's client passes on what the service provider gave it.
            this.answer(earlier)
        case "saml_response", _:
            _link_saml_response(this, before)
        case "saml_logout", _:
            _link_saml_logout(this, before)
        case "webauthn_registration" | "webauthn_authentication", _:
            _link_credential(this, before)
        case "scim_message", "error" if this.follows and this.envelope.status == 412:
            this.follows.reading.steps.insert(0, "scim/conditional_update/update_request")
        case "scim_message", "error" if this.envelope.status == 404:
            sent = [(each.envelope.method, each.envelope.url) for each in before]
            if ("DELETE", this.envelope.url) in sent[:-1]:
                this.reading.findings.withdraw("scim_error")


def _link_saml_response(this: Sighting, before: list[Sighting]) -> None:
    findings, answered = this.reading.findings, this.fact("InResponseTo")
    posted = [each for each in before if each.role == this.role and not each.envelope.is_response]
    ids = this.fact("assertions") or [this.fact("ID")]
    if any(
        id and id in (each.fact("assertions") or [each.fact("ID")]) for each in posted for id in ids
    ):
        findings.add(
            "assertion_replayed",
            "This assertion was already posted, as after a reload or Back. It works only once.",
        )
    request = last(before, "authn_request", ID=answered)
    waiting = [each for each in before if each.role == "authn_request" and not each.answers]
    if not request and waiting:
        request, source = waiting[-1], "the AuthnRequest's ID is"
        findings.compare(
            "in_response_to_mismatch", "InResponseTo", answered, request.fact("ID"), source
        )
    if not request:
        if answered:
            findings.add("not_seen", "The AuthnRequest that this answers is not in the trace.")
        return
    if not this.follows:
        this.answer(request)
    if audiences := this.fact("audiences"):
        source, cited = "the AuthnRequest's Issuer is", "saml-core 2.5.1.4"
        code = "audience_mismatch" if this.status >= 400 else "audience_unexpected"
        findings.compare(code, "Audience", audiences, request.fact("Issuer"), source, cited)
    if this.envelope.has("SAMLResponse") and "://" in this.envelope.url:
        consumer, source = address(request.fact("AssertionConsumerServiceURL")), "the request named"
        findings.compare("recipient_mismatch", "Its address", this.envelope.url, consumer, source)
        if this.envelope.has("RelayState"):
            relayed, sent = this.fact("RelayState"), request.fact("RelayState")
            findings.compare("relay_state_changed", "RelayState", relayed, sent, "the request had")


def _link_saml_logout(this: Sighting, before: list[Sighting]) -> None:
    asked = [e for e in before if e.reading.kind == "saml_logout" and e.role == "logout_request"]
    waiting = [each for each in asked if not each.answers]
    if this.role == "logout_request":
        if waiting and waiting[0].fact("Issuer") != this.fact("Issuer"):
            this.follows = waiting[0]
            this.reading.steps = [f"{_LOGOUT}/propagate_logout"]
        return
    answered = this.fact("InResponseTo")
    if request := last(asked, "logout_request", ID=answered) or last(waiting, "logout_request"):
        this.answer(request)
        this.reading.findings.compare(
            "in_response_to_mismatch",
            "InResponseTo",
            answered,
            request.fact("ID"),
            "the LogoutRequest's ID is",
            "saml-core 3.2.2",
        )
        if request.follows:
            this.reading.steps = [f"{_LOGOUT}/participant_response"]


def _link_credential(this: Sighting, before: list[Sighting]) -> None:
    findings, challenge = this.reading.findings, this.fact("challenge")
    registers = this.reading.kind == "webauthn_registration"
    offered = [
        e for e in before if e.role == "options_response" and e.fact("registers") == registers
    ]
    if last(before, this.role, challenge=challenge):
        findings.add("challenge_mismatch", "This challenge was already answered, and works once.")
    options = last(offered, "options_response", challenge=challenge)
    if options := options or last(offered, "options_response"):
        this.answer(options)
        checks.check_challenge(challenge, options.fact("challenge"), "the options had", findings)
        if options.fact("verifies") and not this.fact("flags")[UV]:
            message = "The options require user verification, and the UV flag is clear."
            findings.add("verification_required", message, "webauthn-3 7.1" * registers)
    roles = ("registration_response", "authentication_response")
    earlier = last(before, *roles, id=this.fact("id"))
    if earlier and not registers and 0 < earlier.fact("signCount") >= this.fact("signCount"):
        findings.add(
            # A site may choose to go on.
            "counter_regressed" if this.status >= 400 else "counter_suspect",
            f"The counter is {this.fact('signCount')}, and was {earlier.fact('signCount')} "
            "earlier. The authenticator may have been cloned.",
        )
