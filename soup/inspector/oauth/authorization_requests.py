"""The request that starts a sign-in, in a browser or pushed, held to RFC 9700."""

import re
from dataclasses import replace

from soup.idp.response_modes import JARM_MODES
from soup.inspector.expected import YOU, Expected
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt import messages, token_types
from soup.inspector.oauth import fields, redirect_uris
from soup.inspector.oauth.other_messages import LOGOUT_URL
from soup.inspector.reading import Reading, at, by
from soup.inspector.wire.envelope import Envelope

_CIBA_HINTS = {"login_hint", "login_hint_token", "id_token_hint"}
_RICH = "oauth2/rich_authorization"
_PUSHED = "oauth2/pushed_authorization"


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    # GitHub's documented request has no response_type.
    others = ("redirect_uri", "request", "request_uri", "code_challenge")
    starts = envelope.has("response_type") or (
        envelope.has("client_id") and any(map(envelope.has, others)) and not envelope.has("code")
    )
    starts |= envelope.has("client_id") and envelope.url.endswith("/authorize")
    if not starts or LOGOUT_URL.search(envelope.url):
        return None
    signed = messages.part(envelope, "request", expected.of_client(), token_types.REQUEST_OBJECT)
    asked = fields.texts(envelope.fields | (signed.facts if signed else {}))
    if "response_type" not in asked and asked.keys() & _CIBA_HINTS and envelope.method == "POST":
        return None
    parts = [*filter(None, [signed]), *fields.client_tokens(envelope, expected)]
    is_pushed = envelope.method == "POST" and (
        envelope.has("client_assertion")
        or "authorization" in envelope.headers
        or bool(re.search(r"(?i)/par/?$|push", envelope.url))
    )
    is_openid = "openid" in asked.get("scope", "").split()
    what = "An OpenID Connect" if is_openid else "An OAuth"
    what += f" {'pushed ' * is_pushed}authorization request{by('from', asked.get('client_id'))}"
    role = "par_request" if is_pushed else "authorization_request"
    rich = [_RICH] if "authorization_details" in asked else []
    steps = at(role, *rich, _PUSHED) if is_pushed else at(role, *_flows(asked, is_openid))
    if "issuer_state" in asked:
        step = "pushed_authorization_request" if is_pushed else role
        steps.insert(0, f"oid4vci/oid4vci_issuer_initiated/{step}")
    decoded = fields.decode(envelope)
    reading = Reading("authorization_request", role, what, decoded, steps, parts=parts, facts=asked)
    findings = reading.findings

    if not is_pushed:
        _check_secrets(envelope, findings)
    if envelope.has("request_uri") or (envelope.has("request") and not (signed and signed.facts)):
        fields.require(envelope, "client_id", findings, "rfc9101 5")
        findings.add(
            "by_reference",
            "The other parameters were pushed to the server or put in a request object, "
            "so they cannot be checked here.",
        )
        return reading
    fields.require(replace(envelope, fields=asked), "client_id", findings, "rfc6749 4.1.1")
    _check_response_type(asked, findings)
    _check_bindings(asked, is_openid, findings)
    _check_openid(asked, is_openid, findings)
    if asked.get("redirect_uri"):
        redirect_uris.check(asked["redirect_uri"], findings)
    if not expected.in_trace:
        findings.compare("nonce_mismatch", "nonce", asked.get("nonce"), expected.nonce, YOU)
    return reading


def _flows(asked: dict[str, str], is_openid: bool) -> list[str]:
    types = set(asked.get("response_type", "code").split())
    uri = asked.get("request_uri", "")
    fitting = {
        "oidc/silent_sign_in": asked.get("prompt") == "none",
        "oauth2/dpop": "dpop_jkt" in asked,
        _PUSHED: uri.startswith("urn:"),
        "oauth2/signed_request_object": "request" in asked or uri,
        "oauth2/jarm": asked.get("response_mode") in JARM_MODES,
        "oidc/oidc_hybrid": "code" in types and len(types) > 1,
        "oidc/oidc_implicit": "code" not in types and "id_token" in types,
        "oauth2/implicit": types == {"token"},
        "oidc/oidc_authorization_code": "code" in types and is_openid,
        _RICH: "authorization_details" in asked,
        "oauth2/step_up": "acr_values" in asked,
        "oauth2/resource_indicators": "resource" in asked,
        "oauth2/client_id_metadata_document": re.match("https?://.+/", asked.get("client_id", "")),
        "oauth2/authorization_code_pkce": "code_challenge" in asked,
        "oauth2/native_app": not asked.get("redirect_uri", "http").startswith("http"),
        "oauth2/authorization_code": "code" in types or not types & {"token", "id_token"},
    }
    return [flow for flow, fits in fitting.items() if fits]


def _check_secrets(envelope: Envelope, findings: Findings) -> None:
    for name in ("client_secret", "code_verifier"):
        if envelope.has(name):
            findings.add(
                "secret_exposed",
                f"{name} goes through the browser, where the user, the history and logs see it. "
                "It belongs only in the token request.",
            )


def _check_response_type(asked: dict[str, str], findings: Findings) -> None:
    types = set(asked.get("response_type", "").split())
    if not types:
        findings.add(
            "type_missing",
            "There is no response_type. It is required, although a few servers assume code.",
        )
    elif unknown := sorted(types - {"code", "token", "id_token", "none"}):
        findings.add(
            "parameter_invalid",
            f"response_type has {quote(unknown[0])}. Its values are code, token, id_token and "
            "none, with spaces between them.",
            "rfc6749 3.1.1",
        )
    if "token" in types:
        findings.add(
            "implicit_grant",
            "The implicit grant returns the access token through the browser, where it can leak or "
            "be swapped. Use response_type=code with PKCE.",
        )
    if types & {"token", "id_token"} and asked.get("response_mode") == "query":
        message = "response_mode=query would put a token where servers log it."
        findings.add("token_in_url", message)


def _check_bindings(asked: dict[str, str], is_openid: bool, findings: Findings) -> None:
    """PKCE, state and nonce, which tie the response to this request."""
    types = asked.get("response_type", "code").split()
    challenge, method = asked.get("code_challenge"), asked.get("code_challenge_method") or None
    if not challenge and "code" in types:
        findings.add(
            "pkce_missing",
            "There is no code_challenge, so without PKCE a stolen code can be used. A public "
            "client must send one. A confidential client should, or else rely on nonce.",
        )
    elif challenge and method in (None, "plain"):
        cause = (
            "PKCE's method is plain" if method else "With no code_challenge_method, PKCE is plain"
        )
        findings.add("pkce_plain", f"{cause}, so whoever sees this has the verifier. Use S256.")
    elif challenge and method != "S256":
        findings.add(
            "pkce_invalid", f"code_challenge_method is {quote(method)}, not S256.", "rfc7636 4.4.1"
        )
    elif challenge and not re.fullmatch(r"[\w-]{43}", challenge, re.ASCII):
        findings.add(
            "pkce_invalid",
            "code_challenge is not the 43 characters of an S256 challenge. Encode the hash's "
            "bytes, not its hex, in Base64url with no padding.",
        )
    if not asked.get("state"):
        if challenge or (is_openid and asked.get("nonce")):
            message = "There is no state. That is safe only if PKCE or the nonce is enforced."
            findings.add("state_unused", message)
        else:
            message = "There is no state, PKCE or nonce, so nothing stops a forged response (CSRF)."
            findings.add("state_missing", message)
    if not asked.get("nonce") and "id_token" in types and is_openid:
        findings.add(
            "nonce_required",
            "There is no nonce, which this response_type requires.",
            "oidc-core 3.3.2.1" * ("code" in types),
        )
    elif not asked.get("nonce") and (is_openid or "id_token" in types):
        message = "There is no nonce, so the ID token will not be tied to this request."
        findings.add("nonce_unused" if challenge else "nonce_missing", message)


def _check_openid(asked: dict[str, str], is_openid: bool, findings: Findings) -> None:
    def invalid(message: str) -> None:
        findings.add("parameter_invalid", message, "oidc-core 3.1.2.1")

    if not is_openid and re.search(
        r"\bopenid[,+%]|[,+]openid\b|%20openid\b", asked.get("scope", "")
    ):
        invalid("scope is not separated by spaces, or is encoded twice, so openid is not seen.")
    elif not is_openid and "id_token" in asked.get("response_type", "").split():
        message = (
            "An ID token is asked for, but scope lacks openid. Few servers but Apple allow it."
        )
        findings.add("openid_missing", message)
    if is_openid and not asked.get("redirect_uri"):
        message = "It lacks redirect_uri, which OpenID Connect requires."
        findings.add("parameter_missing", message, "oidc-core 3.1.2.1")
    if "none" in (prompt := asked.get("prompt", "").split()) and len(prompt) > 1:
        invalid("prompt has none beside another value.")
