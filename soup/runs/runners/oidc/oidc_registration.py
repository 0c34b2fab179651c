"""OpenID Connect Dynamic Client Registration, for pairwise subject identifiers."""

import secrets

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.relaying import relaying
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import (
    ATTACKER,
    OAuthClient,
    register,
)
from soup.runs.runners.oauth2.inputs import CLIENT_NAME
from soup.runs.runners.oidc.actors.relying_party import demo_url, earlier_sign_in
from soup.services.demo.documents import SECTOR

READ: Steps = ("read_request", "read_response")

FOREIGN_SECTOR = Variant(
    "foreign_sector",
    "a tracker claims another app's sector",
    "An attacker registers their own redirect URI with this app's sector_identifier_uri, to be "
    "sent the same sub values.",
    leaves_at="registration_request",
    stopped_at="check_sector",
    refused_by="metadata.sector",
    lesson="Only whoever controls the sector's host can add an address to its file. Otherwise any "
    "client could match its users with this app's.",
)
INTERNAL_ADDRESS = Variant(
    "internal_sector_uri",
    "the sector's address is an internal one",
    "An attacker gives an address on the provider's own network as the sector_identifier_uri.",
    leaves_at="registration_request",
    stopped_at="validate_metadata",
    refused_by="sector_identifier_uri.foreign",
    lesson="A provider that fetches whatever it is given makes requests for strangers from inside "
    "its network. This one fetches only its own demo files.",
)
STRANGER = Variant(
    "wrong_registration_token",
    "a stranger reads the registration",
    "Someone who saw the client_id in a link asks for the registration, with a made-up token.",
    leaves_at="read_request",
    stopped_at="check_registration_token",
    refused_by="registration.token",
    lesson="The answer is the same 401 whether or not the client exists, so it tells nothing.",
)


@runner([USER, CLIENT_NAME], [FOREIGN_SECTOR, INTERNAL_ADDRESS, STRANGER])
def play(run: Run) -> None:
    with run.aside("find_endpoint", "The relying party reads the discovery document"):
        found = run.fetch(READ, site_issuer().endpoint("openid_configuration"))
    offered, rule = found["subject_types_supported"], "The provider must offer pairwise subjects."
    run.check(
        "find_endpoint",
        "metadata.pairwise",
        rule,
        "pairwise" in offered,
        subject_types_supported=offered,
    )
    metadata = {
        "client_name": run.inputs["client_name"],
        "application_type": "web",
        "redirect_uris": [f"{ATTACKER}/callback"] if run.tries(FOREIGN_SECTOR) else list(SECTOR),
        "subject_type": "pairwise",
        "sector_identifier_uri": "https://vault.internal/secrets"
        if run.tries(INTERNAL_ADDRESS)
        else demo_url("sector"),
    }
    with relaying(run, ("sector_request", "sector_response")):
        granted = register(run, metadata)
    for name in ("subject_type", "redirect_uris"):
        rule = f"The {name} must be what this relying party asked for."
        run.compare(
            "check_registration", f"registration.{name}", rule, granted[name], metadata[name]
        )

    token = (
        secrets.token_urlsafe(32) if run.tries(STRANGER) else granted["registration_access_token"]
    )
    run.fetch(
        READ, granted["registration_client_uri"], headers={"Authorization": f"Bearer {token}"}
    )

    client = OAuthClient(run, granted["client_id"], granted["client_secret"], SECTOR[0])
    _, sub = earlier_sign_in(client, Browser(run), "read_response", "Afterwards", scope="openid")
    rule = "The sub must not be the one that clients of other sectors see."
    run.check(
        "read_response",
        "id_token.pairwise",
        rule,
        sub != run.inputs["user"],
        sub=sub,
        elsewhere=run.inputs["user"],
    )
