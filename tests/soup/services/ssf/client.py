"""A visitor's receiver, and a caller of the demo receiver. Both speak only HTTP."""

import json
import secrets
import time

import jwt
from django.conf import settings
from django.test import Client

from soup.keys import keyring
from soup.services.ssf.receiver import state

ISSUER = f"{settings.BASE_URL}/ssf"
CAEP = "https://schemas.openid.net/secevent/caep/event-type/"
RISC = "https://schemas.openid.net/secevent/risc/event-type/"
VERIFICATION = "https://schemas.openid.net/secevent/ssf/event-type/verification"
REVOKED = f"{CAEP}session-revoked"
PUSH, POLL = "urn:ietf:rfc:8935", "urn:ietf:rfc:8936"
ONE = {"format": "iss_sub", "iss": ISSUER, "sub": "demo-user-1"}
ONE_BY_EMAIL = {"format": "email", "email": "demo1@example.com"}


def claims(token):
    return jwt.decode(token, options={"verify_signature": False})


def refusal(response):
    """The status and the code of an answer that must have RFC 8935's form."""
    assert response.json().keys() == {"err", "description"}
    return response.status_code, response.json()["err"]


def opaque(identifier):
    return {"format": "opaque", "id": identifier}


def several(**members):
    return {"format": "complex", **members}


class Caller:
    def __init__(self, **meta):
        self.granted = Client(**meta).post("/ssf/token").json()
        bearer = {"Authorization": f"Bearer {self.granted['access_token']}"}
        self.http = Client(enforce_csrf_checks=True, headers=bearer, **meta)

    def send(self, method, path, body):
        return self.http.generic(method, f"/ssf/{path}", json.dumps(body), "application/json")

    def post(self, path, **body):
        return self.send("POST", path, body)

    def get(self, path, **query):
        return self.http.get(f"/ssf/{path}", query)

    def stream(self, events=(REVOKED,), subject=ONE):
        stream_id = self.post("stream", events_requested=list(events)).json()["stream_id"]
        if subject:
            added = self.post("subjects:add", stream_id=stream_id, subject=subject)
            assert (added.status_code, added.content) == (200, b"")
        return stream_id

    def emit(self, event="session-revoked", user="demo-user-1", **more):
        return self.post("emit", event=event, user=user, **more).json()

    def poll(self, stream_id, **body):
        return self.post(f"poll/{stream_id}", returnImmediately=True, **body).json()

    def events(self, stream_id):
        return [claims(token) for token in self.poll(stream_id)["sets"].values()]


class DemoApp:
    AUDIENCE, AUTHORIZATION = "receiver-under-test", "Bearer push-secret"

    def __init__(self, **known):
        known = state.ReceiverState(ISSUER, self.AUDIENCE, self.AUTHORIZATION, **known)
        self.path = f"/ssf/receiver/{state.create(known)}"

    def signed(self, event=REVOKED, details=None, typ="secevent+jwt", **changes):
        """A claim that is given as None is left out."""
        usual = {"iss": ISSUER, "aud": self.AUDIENCE, "iat": int(time.time()), "sub_id": ONE}
        usual |= {"jti": secrets.token_hex(8), "events": {event: details or {}}}
        given = {name: value for name, value in (usual | changes).items() if value is not None}
        return keyring.signing_key().sign(given, typ)

    def push(self, token, content_type="application/secevent+jwt", authorization=AUTHORIZATION):
        headers = {"Authorization": authorization}
        return Client().generic("POST", f"{self.path}/events", token, content_type, headers=headers)

    def ask_to_sign_in(self, user="demo-user-1", sid="laptop"):
        body = json.dumps({"user": user, "sid": sid})
        return Client().post(f"{self.path}/sessions", body, "application/json")

    def sign_in(self, *who):
        return self.ask_to_sign_in(*who).json()["session_token"]

    def works(self, session):
        headers = {"Authorization": f"Bearer {session}"}
        status = Client().get(f"{self.path}/account", headers=headers).status_code
        return {200: True, 401: False}[status]
