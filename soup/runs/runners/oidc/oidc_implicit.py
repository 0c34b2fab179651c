"""OpenID Connect's three ways to sign a user in."""

from typing import Any

from soup.runs.engine import inputs
from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors import signing
from soup.runs.runners.oauth2.actors.browser import Browser, another_user
from soup.runs.runners.oauth2.actors.client import Json, demo_client
from soup.runs.runners.oidc.actors import id_tokens

_INPUTS = [inputs.USER, inputs.OPENID_SCOPE]


def _browser(run: Run) -> Browser:
    return Browser(run, approval="authenticate_user")


def _leaked(run: Run, client_id: str, **parameters: Any) -> dict[str, str]:
    """The authorization response of another user's sign-in, for an attacker to take from."""
    victim = Browser(run, another_user(run))
    with run.aside("check_state", f"Elsewhere, {victim.user} signs in to {client_id}"):
        attempt = demo_client(run, client_id).begin("prepare_request", **parameters)
        return victim.authorize(attempt.query)


def _start_session(run: Run, claims: Json) -> None:
    run.note("start_session", "Signs in this account.", iss=claims["iss"], sub=claims["sub"])


INJECTED_CODE = Variant(
    "injected_code",
    "a stolen code is injected",
    "This client does not use PKCE. An attacker starts a sign-in, and swaps the code in their own "
    "callback for one stolen from another user.",
    at="check_state",
    check="validate_id_token",
    sign="The nonce must",
    lesson="The state is the attacker's own, and the real client redeems the code with its real "
    "secret, so both pass. Only the nonce shows that the code came from another browser.",
)


@runner(_INPUTS, [INJECTED_CODE])
def oidc_authorization_code(run: Run) -> None:
    client = demo_client(run, "demo-web")
    run.note("start_sign_in", "The run is this relying party.", client_id=client.id)
    attempt = client.begin("prepare_request", pkce=run.variant is not INJECTED_CODE)
    response = _browser(run).authorize(attempt.query)
    if run.tries(INJECTED_CODE):
        response["code"] = _leaked(run, client.id, pkce=False)["code"]
    tokens = client.finish(attempt, response)
    keys = id_tokens.fetch_keys(run)
    _start_session(run, id_tokens.validate(run, tokens["id_token"], keys, attempt))


UNSIGNED = Variant(
    "unsigned_id_token",
    "the ID token says alg: none",
    "An attacker signs in, writes another user's sub into the ID token, sets its alg to none and "
    "drops the signature.",
    at="check_state",
    check="validate_id_token",
    sign="The alg must",
    lesson="A library that lets the token choose its algorithm finds nothing to verify, and "
    "accepts it. The client has to know the algorithm beforehand.",
)
EDITED = Variant(
    "edited_id_token",
    "the ID token is edited",
    "An attacker signs in, and writes another user's sub into the ID token in their own browser.",
    at="check_state",
    check="validate_id_token",
    sign="The signature must",
    lesson="Every other claim is right. In this flow the token passes through the user's hands, "
    "so decoding it without verifying lets anyone be anyone.",
)
OTHER_CLIENT = Variant(
    "another_clients_id_token",
    "the ID token is another app's",
    "An attacker starts a sign-in here, and has a victim sign in to the attacker's own app with "
    "the same nonce. Then the attacker presents that ID token here.",
    at="check_state",
    check="validate_id_token",
    sign="The aud must",
    lesson="The provider really signed it. Without the aud check, every app that a user signs in "
    "to could sign in as them at all the others.",
)
SWAPPED_TOKEN = Variant(
    "swapped_access_token",
    "the access token is swapped",
    "An attacker keeps their own ID token, and swaps the access token for another user's.",
    at="check_state",
    check="check_at_hash",
    sign="at_hash",
    lesson="The client does not read an access token, so at_hash is all that ties it to this "
    "sign-in. Without it, the attacker's session would show the other user's data.",
)


@runner(_INPUTS, [UNSIGNED, EDITED, OTHER_CLIENT, SWAPPED_TOKEN])
def oidc_implicit(run: Run) -> None:
    client = demo_client(run, "demo-public")
    implicit: Json = {"pkce": False, "response_type": "id_token token"}
    attempt = client.begin("prepare_request", **implicit)
    response = _browser(run).authorize(attempt.query)
    if (unsigned := run.tries(UNSIGNED)) or run.tries(EDITED):
        victim = {"sub": another_user(run)}
        response["id_token"] = signing.forge(run, response["id_token"], victim, unsigned=unsigned)
        run.note("check_state", "The client is handed this.", id_token=response["id_token"])
    if run.tries(OTHER_CLIENT):
        leaked = _leaked(
            run, "demo-web", response_type="code id_token", nonce=attempt.query["nonce"]
        )
        response["id_token"] = leaked["id_token"]
    if run.tries(SWAPPED_TOKEN):
        response["access_token"] = _leaked(run, client.id, **implicit)["access_token"]
    attempt.check_response(run, response)
    claims = id_tokens.validate(run, response["id_token"], id_tokens.fetch_keys(run), attempt)
    id_tokens.check_hash(run, claims, "at_hash", "access token", response["access_token"])
    _start_session(run, claims)


SWAPPED_CODE = Variant(
    "swapped_code",
    "the code is swapped",
    "An attacker keeps their own ID token, and swaps the code for one stolen from another user.",
    at="check_state",
    check="check_c_hash",
    sign="c_hash",
    lesson="The ID token acts as a signature over the code beside it, so the client notices "
    "before it redeems anything.",
)


@runner(_INPUTS, [SWAPPED_CODE])
def oidc_hybrid(run: Run) -> None:
    client = demo_client(run, "demo-web")
    attempt = client.begin("authorization_request", response_type="code id_token")
    response = _browser(run).authorize(attempt.query)
    if run.tries(SWAPPED_CODE):
        response["code"] = _leaked(run, client.id, response_type="code id_token")["code"]
    attempt.check_response(run, response)
    keys = id_tokens.fetch_keys(run)
    first = id_tokens.validate(run, response["id_token"], keys, attempt)
    id_tokens.check_hash(run, first, "c_hash", "code", response["code"])
    tokens = client.token(attempt.redemption(response["code"]))
    second = id_tokens.validate(run, tokens["id_token"], keys, attempt, "compare_id_tokens")
    rule = "The sub must be the same in both ID tokens."
    run.compare("compare_id_tokens", rule, second["sub"], first["sub"])
    _start_session(run, second)
