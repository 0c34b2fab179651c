"""An OAuth client of the sandbox's provider."""

import secrets
from base64 import b64encode
from dataclasses import dataclass
from typing import Any

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.runners.oauth2.actors.browser import Browser

Json = dict[str, Any]

TOKEN: Steps = ("token_request", "token_response")
REGISTRATION: Steps = ("registration_request", "registration_response")
PAR: Steps = ("par_request", "par_response")
REVOCATION: Steps = ("revocation_request", "revocation_response")
# Reserved names (RFC 2606) that only ever appear as values.
OWN_CALLBACK = "https://app.example/callback"
ATTACKER = "https://attacker.example"


@dataclass(frozen=True)
class Attempt:
    """What a client keeps in a browser's session while that browser is away."""

    issuer: str
    query: Json
    verifier: str | None

    def check_response(self, run: Run, response: dict[str, str], step: str = "check_state") -> None:
        rule = "The state must be the one in this browser's session."
        run.compare(step, "response.state", rule, response.get("state"), self.query["state"])
        rule = "The iss must name the server that the user was sent to."
        run.compare(step, "response.issuer", rule, response.get("iss"), self.issuer)

    def redemption(self, code: str) -> Json:
        form = {"grant_type": "authorization_code", "code": code}
        form["redirect_uri"] = self.query["redirect_uri"]
        return form | ({"code_verifier": self.verifier} if self.verifier else {})


@dataclass(frozen=True)
class OAuthClient:
    run: Run
    id: str
    secret: str | None
    redirect_uri: str

    def begin(self, step: str, *, pkce: bool = True, **parameters: Any) -> Attempt:
        """Makes an authorization request's fresh values. `parameters` add to it or override."""
        scope = parameters.get("scope", self.run.inputs.get("scope", ""))
        fresh = {"state": secrets.token_urlsafe(16)}
        if "openid" in scope.split():
            fresh["nonce"] = secrets.token_urlsafe(16)
        query = {"response_type": "code", "client_id": self.id, "redirect_uri": self.redirect_uri}
        query |= ({"scope": scope} if scope else {}) | fresh | parameters
        verifier = None
        if pkce:
            fresh["code_verifier"] = verifier = secrets.token_urlsafe(32)
            query["code_challenge"] = create_s256_code_challenge(verifier)
            query["code_challenge_method"] = "S256"
        self.run.note(step, "Makes new random values for this browser's session.", **fresh)
        return Attempt(site_issuer().url, query, verifier)

    def request(self, endpoint: str, form: Json, **headers: str) -> httpx.Request:
        """A form for one of the provider's endpoints, from this client."""
        if self.secret:
            # These ids and secrets have no character that form-encoding would change.
            credentials = b64encode(f"{self.id}:{self.secret}".encode()).decode()
            headers["Authorization"] = f"Basic {credentials}"
        else:
            form = form | {"client_id": self.id}
        return httpx.Request("POST", site_issuer().endpoint(endpoint), data=form, headers=headers)

    def post(self, steps: Steps, endpoint: str, form: Json, expect: str = "") -> Json:
        return responses.members(self.run.send(steps, self.request(endpoint, form), expect))

    def token(self, form: Json, steps: Steps = TOKEN, expect: str = "") -> Json:
        return self.post(steps, "token", form, expect)

    def push(self, query: Json) -> Json:
        """What then goes through the browser."""
        pushed = self.post(PAR, "par", query)
        return {"client_id": self.id, "request_uri": pushed["request_uri"]}

    def finish(self, attempt: Attempt, response: dict[str, str], **extra: str) -> Json:
        attempt.check_response(self.run, response)
        return self.token(attempt.redemption(response["code"]) | extra)

    def earlier_grant(self, step: str, browser: Browser | None = None, **parameters: Any) -> Json:
        """Tokens for a flow that starts with some."""
        browser = browser or Browser(self.run)
        with self.run.aside(step, f"Beforehand, {browser.user} approves {self.id}"):
            attempt = self.begin(step, **parameters)
            return self.finish(attempt, browser.authorize(attempt.query))


def refresh_form(tokens: Json) -> Json:
    return {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}


def demo_client(run: Run, client_id: str) -> OAuthClient:
    return OAuthClient(
        run, client_id, site_issuer().clients[client_id].secret, site_issuer().endpoint("callback")
    )


def register(run: Run, metadata: Json, steps: Steps = REGISTRATION) -> Json:
    request = httpx.Request("POST", site_issuer().endpoint("register"), json=metadata)
    return responses.members(run.send(steps, request))


def new_client(run: Run, step: str, **metadata: Any) -> OAuthClient:
    """Registers a client of the run's own, in a flow that has a step for that."""
    granted = register(run, {"client_name": "Demo client of one run"} | metadata, (step, step))
    redirect_uri = next(iter(granted["redirect_uris"]), OWN_CALLBACK)
    return OAuthClient(run, granted["client_id"], granted.get("client_secret"), redirect_uri)


def registered_client(run: Run, step: str, **metadata: Any) -> OAuthClient:
    """For a flow that no demo client can play, such as one that needs keys."""
    with run.aside(step, "Beforehand, the client registers"):
        return new_client(run, step, **metadata)
