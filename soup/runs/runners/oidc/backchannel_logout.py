"""Back-Channel Logout: the provider posts a logout token to each app."""

from urllib.parse import parse_qs

import httpx

from soup.runs.engine.inputs import USER
from soup.runs.engine.recording import Token
from soup.runs.engine.relaying import relaying
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.signing import forge
from soup.runs.runners.oidc.actors.logout import LOGOUT, sign_in

ID_TOKEN = Variant(
    "id_token_as_logout_token",
    "an ID token is sent as the logout token",
    "An attacker finds the user's ID token in a log, and posts it to the app's logout address.",
    leaves_at="logout_request",
    stopped_at="check_logout_claims",
    refused_by="claims.events",
    lesson="Its signature, iss, aud, sub and sid are all right. What tells a logout token "
    "from it is the events claim, the lack of a nonce, and usually the typ logout+jwt.",
)
EDITED = Variant(
    "edited_logout_token",
    "the logout token is edited",
    "An attacker who got hold of a logout token writes another user's sub into it, to sign that "
    "user out.",
    leaves_at="logout_request",
    stopped_at="verify_logout_token",
    refused_by="token.signature",
    lesson="Anyone can reach this address, and the request has no cookie or client secret. The "
    "signature is all that shows who sent it.",
)


@runner([USER], [ID_TOKEN, EDITED])
def play(run: Run) -> None:
    def post(token: str) -> httpx.Request:
        return httpx.Request("POST", app.logout_uri, data={"logout_token": token})

    def on_its_way(steps: Steps, request: httpx.Request) -> httpx.Request:
        (token,) = parse_qs(request.content.decode())["logout_token"]
        run.keep(Token("logout_token", token))
        run.note("create_logout_token", "Signs a logout token for the app.", logout_token=token)
        return (
            post(forge(run, token, {"sub": run.another_user()})) if run.tries(EDITED) else request
        )

    app = sign_in(run, "backchannel_logout")
    with watching(
        run, "verify_logout_token", claims="check_logout_claims", end="end_local_session"
    ):
        if run.tries(ID_TOKEN):
            run.send(LOGOUT, post(app.id_token))
        with relaying(run, LOGOUT, tamper=on_its_way):
            app.log_out("start_logout")
