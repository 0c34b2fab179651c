"""The password grant, and what it is deprecated for."""

from soup.idp.grants.password import password_of
from soup.idp.scopes import SCOPES
from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import (
    registered_client,
)
from soup.runs.runners.oauth2.inputs import SCOPE

SECOND_FACTOR = Variant(
    "second_factor_needed",
    "the API needs a second factor",
    "The user asks for a transfer, which the API allows only after a sign-in with a second factor.",
    leaves_at="resource_request",
    stopped_at="check_access_token",
    refused_by="access_token.acr",
    lesson="The grant has room for a password and nothing else. With no browser the server cannot "
    "ask for a code or a passkey, so this client can never get such a token.",
)
GUESSED = Variant(
    "guessed_password",
    "a script guesses the password",
    "An attacker takes the client_id from the app, and tries a password from a leaked list.",
    leaves_at="enter_credentials",
    stopped_at="check_password",
    refused_by="password.wrong",
    lesson="This guess was wrong. But the endpoint tests passwords for any script, with no page on "
    "which to put a CAPTCHA or a second factor, and a right guess gets a token.",
)


@runner([USER, SCOPE], [SECOND_FACTOR, GUESSED])
def play(run: Run) -> None:
    client = registered_client(
        run, "enter_credentials", grant_types=["password"], token_endpoint_auth_method="none"
    )
    user = site_issuer().users[run.inputs["user"]]
    typed = {
        "username": user.email,
        "password": "soup123" if run.tries(GUESSED) else password_of(user),
    }
    run.note("enter_credentials", "The app's own form gets the user's password.", **typed)
    form = {"grant_type": "password", **typed, "scope": run.inputs["scope"]}
    tokens = client.token(form)
    run.note(
        "discard_password", "The app must forget the password now. Nobody can check that it does."
    )
    if run.tries(SECOND_FACTOR):
        run.send(resources.RESOURCE, resources.payment(tokens, "transfers"))
    resources.call(run, tokens)

    why = "Why it is deprecated: the app kept the password, and takes every scope without asking"
    with run.aside("resource_response", why):
        everything = client.token(form | {"scope": " ".join(SCOPES)})
        run.send(
            resources.RESOURCE, resources.request(everything, site_issuer().endpoint("invoices"))
        )
    text = (
        "Nothing stopped that. The user saw no consent page, and revoking the tokens would not "
        "help: only a new password takes the app's access away."
    )
    run.note("resource_response", text, scope=everything["scope"])
    run.conclusion = (
        "Yet it is deprecated: under the last step the app uses the password again, and "
        "takes every scope without asking."
    )
