"""Takes an issuer's name off the front of each path, and serves the rest as that issuer."""

import re
from functools import partial

import httpx
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import resolve, set_script_prefix

from soup.idp.site_issuer import ISSUER_KEY
from soup.middleware.fast_path import Handler
from soup.provider import journal, tenants
from soup.provider.clients import is_web_address
from soup.provider.faults import ERRORS, Saboteur
from soup.provider.issuer import OpenIssuer
from soup.provider.outbox import OUTBOX
from soup.sandbox import back_channel, refusals
from soup.sandbox.refusals import Refusal
from soup.sandbox.visitor_rows import OWN_POOL

_HOST = re.compile(r"([A-Za-z0-9._-]{1,255}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")
_PATH = re.compile(rf"/(?P<name>{tenants.NAME})/*(?P<rest>/.*|)", re.DOTALL)
# RFC 8414 puts the issuer's path after its own.
_WELL_KNOWN = re.compile(rf"(?P<rest>/\.well-known/[\w-]+)/(?P<name>{tenants.NAME})")
# These make no issuer, so a browser's /favicon.ico does not.
_IDLE = {"index", "unknown"}
_FROM_BROWSERS = ("Origin", "Sec-Fetch-Site")


def mount(get_response: Handler) -> Handler:
    def middleware(http: HttpRequest) -> HttpResponseBase:
        if http.path_info == "/":
            return redirect(f"/{tenants.first_name()}/")
        try:
            return _serve(http, get_response)
        except Refusal as refusal:
            refusals.note(http, refusal.check, refusal.description)
            response = refusals.as_detail(http, refusal)
            refusals.log(http, response)
            return response

    return middleware


def _serve(http: HttpRequest, get_response: Handler) -> HttpResponseBase:
    host = http.get_host()
    if not (_HOST.fullmatch(host) and is_web_address(f"http://{host}")):
        raise Refusal("host", "The Host header must be a host's name, and any port.")
    name, rest = _split(http.path_info)
    tenant = tenants.find(name)
    view = resolve(rest)
    is_control = view.namespace == "control"
    # A page cannot leave this header out of a request that changes anything.
    if is_control and "Origin" in http.headers:
        raise Refusal("control.origin", "The controls refuse a request that has an Origin.", 403)
    if view.url_name not in _IDLE and not (is_control and http.method == "DELETE"):
        tenants.keep(tenant, for_browser=any(each in http.headers for each in _FROM_BROWSERS))

    sent = journal.parameters_of(http)
    saboteur = Saboteur(tenant.controls.fault, tenant.keys, sent.get("grant_type"))
    issuer = OpenIssuer.at(tenant, host, saboteur)
    http.path, http.path_info = issuer.path + rest, rest
    scheme = issuer.origin.partition(":")[0]
    http.META |= {ISSUER_KEY: issuer, OWN_POOL: tenant.mark, "wsgi.url_scheme": scheme}
    set_script_prefix(issuer.path)
    with back_channel.carried_by(partial(_post_later, http, issuer)):
        response = get_response(http)
    if saboteur.applied in ERRORS:
        # A sign-in that failed must leave the browser no session.
        response.cookies.clear()
    if not is_control and view.url_name != "index":
        tenant.journal.received(http, sent, response, saboteur.applied)
    return response


def _split(path: str) -> tuple[str, str]:
    """An issuer's name, and the path below it."""
    found = _PATH.fullmatch(path) or _WELL_KNOWN.fullmatch(path)
    # A lone /token has left the name out.
    if not found or not (found["rest"] or resolve(path).url_name in _IDLE):
        problem = f"A path starts with an issuer, as in /default/token. {tenants.NAME_RULE}"
        raise Refusal("issuer.name", problem, 404)
    return found["name"], found["rest"] or "/"


def _post_later(http: HttpRequest, issuer: OpenIssuer, request: httpx.Request) -> httpx.Response:
    token = httpx.QueryParams(request.content).get("logout_token")
    if token:
        form = {"logout_token": issuer.saboteur.token(token)}
        request = httpx.Request("POST", request.url, data=form)
    http.META[OUTBOX].add(request, issuer.tenant.journal, is_ping=not token)
    return httpx.Response(202, request=request)
