"""Reading a signed-in user's claims from UserInfo."""

from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import demo_client
from soup.runs.runners.oidc.actors.relying_party import earlier_sign_in
from soup.runs.runners.oidc.inputs import OPENID_SCOPE

SUBSTITUTED = Variant(
    "substituted_token",
    "the access token is another user's",
    "The relying party has been slipped an access token that belongs to a different user.",
    leaves_at="userinfo_request",
    stopped_at="check_subject",
    refused_by="userinfo.subject",
    lesson="The provider answers truthfully about whoever owns the token. Without this check, "
    "one user's name and email address would be stored on another's account.",
)
WRONG_KIND = Variant(
    "id_token_as_access_token",
    "the ID token is sent instead",
    "The relying party puts the ID token in the Authorization header.",
    leaves_at="userinfo_request",
    stopped_at="validate_access_token",
    refused_by="access_token.type",
    lesson="The same key signed both. An ID token tells a client who signed in and grants "
    "nothing, and the typ header keeps it from passing for an access token.",
)


@runner([USER, OPENID_SCOPE], [SUBSTITUTED, WRONG_KIND])
def play(run: Run) -> None:
    client = demo_client(run, "demo-web")
    tokens, subject = earlier_sign_in(client, Browser(run), "hold_tokens")
    run.note("hold_tokens", "Kept these from the sign-in.", sub=subject, scope=tokens["scope"])
    if run.tries(SUBSTITUTED):
        tokens = client.earlier_grant("userinfo_request", Browser(run, run.another_user()))
    if run.tries(WRONG_KIND):
        tokens["access_token"] = tokens["id_token"]
    request = resources.request(tokens, site_issuer().endpoint("userinfo"))
    claims = responses.members(run.send(("userinfo_request", "userinfo_response"), request))
    run.compare(
        "check_subject",
        "userinfo.subject",
        "The sub must be the ID token's.",
        claims["sub"],
        subject,
    )
    run.note("update_profile", "Stores the claims with the account.", **claims)
