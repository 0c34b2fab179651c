"""A client that registers itself, then reads, changes and deletes its registration."""

import httpx

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors.client import ATTACKER, OWN_CALLBACK, register
from soup.runs.runners.oauth2.inputs import CLIENT_NAME

SCRIPT_URI = Variant(
    "script_redirect_uri",
    "the redirect URI is a script",
    "An attacker registers a javascript: address as a redirect URI.",
    leaves_at="registration_request",
    stopped_at="check_redirect_uris",
    refused_by="redirect_uri.unsafe",
    lesson="Anyone may register here. A server that put this address in a link or a form would "
    "run the attacker's script on its own origin, where users are signed in.",
)
HIJACK = Variant(
    "foreign_registration_token",
    "another client edits the registration",
    "An attacker registers a client too, and uses its registration access token to point this "
    "client's redirect URI at their own site.",
    leaves_at="update_request",
    stopped_at="check_update",
    refused_by="registration.token",
    lesson="The token is a valid one, but for another client. A server that only checked for "
    "validity would hand over every client's codes.",
)


@runner([CLIENT_NAME], [SCRIPT_URI, HIJACK])
def play(run: Run) -> None:
    metadata = {
        "client_name": run.inputs["client_name"],
        "redirect_uris": ["javascript:alert(1)" if run.tries(SCRIPT_URI) else OWN_CALLBACK],
        "grant_types": ["authorization_code", "refresh_token"],
        "token_endpoint_auth_method": "client_secret_basic",
    }
    granted = register(run, metadata)
    for name in ("token_endpoint_auth_method", "redirect_uris"):
        rule = f"The {name} must be what this client can work with."
        run.compare(
            "store_registration", f"registration.{name}", rule, granted[name], metadata[name]
        )

    url = granted["registration_client_uri"]
    headers = {"Authorization": f"Bearer {granted['registration_access_token']}"}
    run.fetch(("read_request", "read_response"), url, headers=headers)

    added = f"{OWN_CALLBACK}-2"
    if run.tries(HIJACK):
        added = f"{ATTACKER}/callback"
        with run.aside("update_request", "The attacker registers a client"):
            own = register(run, {"redirect_uris": [added]})
        headers = {"Authorization": f"Bearer {own['registration_access_token']}"}
    changes = {"client_id": granted["client_id"], "redirect_uris": [OWN_CALLBACK, added]}
    update = httpx.Request("PUT", url, json=metadata | changes, headers=headers)
    run.send(("update_request", "update_response"), update)
    run.send(("delete_request", "delete_response"), httpx.Request("DELETE", url, headers=headers))
