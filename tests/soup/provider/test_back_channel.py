"""Logout tokens and pings, to a receiver on loopback."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue
from threading import Thread
from urllib.parse import parse_qsl, urlencode

import jwt
import pytest

from soup.idp.grant_types import CIBA
from tests.soup.provider.client import CALLBACK, OwnApp, claims_of, ok, returned


@pytest.fixture
def receiver(issuer):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            # As a real one would, it calls the provider before it answers.
            with OwnApp(issuer.url) as app:
                ok(app.get("jwks.json"))
            server.received.put((self.path, self.headers["Authorization"], body))
            self.send_response(307 if self.path == "/moved" else 200)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.url = Queue(), f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def sign_in_and_out(app):
    """The logout comes with no cookie, as from a test's plain request."""
    token = app.tokens()["id_token"]
    app.cookies.clear()
    query = {"id_token_hint": token, "post_logout_redirect_uri": CALLBACK, "state": "out"}
    assert returned(app.get("logout", params=query)) == {"state": "out"}
    return claims_of(token)


def test_a_logout_token_arrives_before_the_logout_returns(issuer, app, receiver):
    issuer.control(clients={"app": {"backchannel_logout_uri": f"{receiver.url}/logout"}})
    signed_in = sign_in_and_out(app)
    path, _, body = receiver.received.get_nowait()
    claims = app.verified(dict(parse_qsl(body))["logout_token"])
    assert (path, claims["sub"], claims["sid"]) == ("/logout", "ada", signed_in["sid"])

    app.tokens()
    issuer.control(fault="wrong_audience")
    app.get("logout")
    with pytest.raises(jwt.InvalidAudienceError):
        app.verified(dict(parse_qsl(receiver.received.get_nowait()[2]))["logout_token"])


def test_a_logout_ends_the_session_of_its_hint_and_no_other(issuer, app, receiver):
    uris = {f"{way}channel_logout_uri": receiver.url for way in ("back", "front")}
    issuer.control(clients={"app": uris})
    adas = app.tokens()["id_token"]
    issuer.control(signIn="bob")
    app.cookies.clear()
    issuer.visit(str(app.ask().url))
    query = urlencode({"id_token_hint": adas, "post_logout_redirect_uri": CALLBACK})
    assert issuer.visit(f"{issuer.url}/logout?{query}") == (CALLBACK, None)
    assert (
        claims_of(dict(parse_qsl(receiver.received.get_nowait()[2]))["logout_token"])["sub"]
        == "ada"
    )


def test_a_failed_delivery_is_listed_and_no_redirect_is_followed(issuer, app, receiver):
    for url, status in [(f"{receiver.url}/moved", 307), (receiver.url.replace(":/", "s:/"), None)]:
        issuer.control(clients={"app": {"backchannel_logout_uri": url}})
        sign_in_and_out(app)
        sent = issuer.requests()[-1]
        assert (sent["sentTo"], sent["status"], bool(sent["reason"])) == (url, status, True)
    assert receiver.received.qsize() == 1


def test_a_ping_goes_to_a_listed_client(issuer, app, receiver):
    ping = {"backchannel_client_notification_endpoint": f"{receiver.url}/ping"}
    issuer.control(clients={"app": ping | {"backchannel_token_delivery_mode": "ping"}})
    asked = {"scope": "openid", "login_hint": "ada", "client_notification_token": "the-token"}
    started = ok(app.call("bc-authorize", **asked))
    path, authorization, body = receiver.received.get(timeout=30)
    assert (path, authorization) == ("/ping", "Bearer the-token")
    assert json.loads(body) == {"auth_req_id": started["auth_req_id"]}
    assert "id_token" in ok(app.call("token", grant_type=CIBA, **json.loads(body)))


def test_an_address_that_a_client_gives_is_never_called(issuer, app, receiver):
    metadata = {"redirect_uris": [CALLBACK], "post_logout_redirect_uris": [CALLBACK]}
    for more in ("sector_identifier_uri", "jwks_uri"):
        assert app.post("register", json=metadata | {more: receiver.url}).status_code == 400
    answer = ok(app.post("register", json=metadata | {"backchannel_logout_uri": receiver.url}), 201)
    for app.id, app.secret in [(answer["client_id"], answer["client_secret"]), (receiver.url, "x")]:
        sign_in_and_out(app)
    assert "backchannel_logout_uri" not in answer
    assert [each for each in issuer.requests() if "sentTo" in each] == []
    assert receiver.received.empty()
