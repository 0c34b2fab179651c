"""Where a run's relying party hears from the provider: both kinds of logout, and CIBA's ping."""

import time
from typing import Any

import jwt
from authlib.oidc.backchannel.logout_token import BACKCHANNEL_LOGOUT_EVENT
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.clickjacking import xframe_options_exempt

from soup.idp.site_issuer import site_issuer
from soup.sandbox.checks import holds, require, require_equal, tell
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization, read_json
from soup.sandbox.rows import Rows
from soup.services.demo.guards import guard
from soup.services.demo.models import RelyingParty

# What a run's client registers.
_ALGORITHM = "RS256"


@xframe_options_exempt
@csp_replace({"frame-ancestors": ["'self'"]})
@guard.page("GET")
def frontchannel_logout(http: HttpRequest, name: str) -> HttpResponse:
    """It finds the session by its sid, since a frame on another site may be sent no cookie."""
    app, sid = _find(name), http.GET.get("sid", "")
    rule = "The iss must be the provider that the user signed in with."
    require_equal("session.issuer", rule, http.GET.get("iss"), site_issuer().url)
    rule = "The sid must be the one in the ID token of this app's session."
    require("session.sid", rule, bool(sid) and constant_time_compare(sid, app.sid))
    return _sign_out(app)


@guard.endpoint("POST")
def backchannel_logout(http: HttpRequest, name: str) -> HttpResponse:
    """Back-Channel Logout section 2.6."""
    app = _find(name)
    claims = _verified(http.POST.get("logout_token", "").strip(), app)
    events = claims.get("events")
    is_logout = isinstance(events, dict) and BACKCHANNEL_LOGOUT_EVENT in events
    require("claims.events", "The events must have the logout event.", is_logout, events=events)
    rule = "It must have no nonce, which would let it pass for an ID token."
    require("claims.nonce", rule, "nonce" not in claims)
    session = {"sub": app.sub, "sid": app.sid}
    named = {name: claims[name] for name in session if name in claims}
    rule = "It must have a sub or a sid, and they must be those of this app's session."
    require("claims.session", rule, bool(named) and named.items() <= session.items(), **named)
    return _sign_out(app)


@guard.endpoint("POST")
def ping(http: HttpRequest, name: str) -> HttpResponse:
    """CIBA Core section 10.2."""
    app, (scheme, token) = _find(name), read_authorization(http)
    rule = "The bearer token must be the client_notification_token that this app made."
    is_own = (
        scheme == "bearer" and bool(token) and constant_time_compare(token, app.notification_token)
    )
    if not holds("ping.token", rule, is_own):
        raise Refusal("ping.token", rule, 401, {"WWW-Authenticate": 'Bearer error="invalid_token"'})
    rule = "The auth_req_id must be the one that goes with that token."
    require("ping.request", rule, read_json(http).get("auth_req_id") == app.auth_req_id)
    return HttpResponse(status=204)


def _find(name: str) -> RelyingParty:
    if app := Rows(RelyingParty).find_live(name):
        return app
    raise Refusal("app.unknown", "There is no such app. A run's lasts for a day.", 404)


def _verified(token: str, app: RelyingParty) -> dict[str, Any]:
    issuer = site_issuer()
    try:
        kid = jwt.get_unverified_header(token).get("kid", "")
        (key,) = issuer.keys.verification_keys(kid)
        jwt.PyJWS().decode(token, key, [_ALGORITHM])
        claims = jwt.decode(token, options={"verify_signature": False})
    except (jwt.PyJWTError, ValueError, RecursionError):
        claims = {}
    rule = f"The signature must verify with one of the provider's keys, by {_ALGORITHM}."
    require("token.signature", rule, bool(claims))
    require_equal("token.issuer", "The iss must be the provider.", claims.get("iss"), issuer.url)
    require_equal("token.audience", "The aud must be this app.", claims.get("aud"), app.client_id)
    now, expiry = int(time.time()), claims.get("exp", 0)
    require("token.expired", "The exp must be in the future.", expiry > now, exp=expiry, now=now)
    return claims


def _sign_out(app: RelyingParty) -> HttpResponse:
    """To have been signed out already is a success too."""
    ended = RelyingParty.objects.filter(pk=app.pk, signed_in=True).update(signed_in=False)
    text = "Ends the session." if ended else "The session had already ended."
    tell("end", text, sub=app.sub, sid=app.sid)
    return HttpResponse()
