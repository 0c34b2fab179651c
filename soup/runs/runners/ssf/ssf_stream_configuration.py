"""A stream's whole life, from discovery to deletion (SSF sections 7 and 8)."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.ssf.actors.app import ReceiverApp
from soup.runs.runners.ssf.actors.client import Json, register, stranger
from soup.services.ssf.addresses import address, issuer
from soup.services.ssf.event_types import ACCOUNT_DISABLED, SESSION_REVOKED

DEPRECATED = "https://schemas.openid.net/secevent/risc/event-type/sessions-revoked"
NO_EVENTS: Json = {"events_requested": []}

INTERNAL_ADDRESS = Variant(
    "internal_push_url",
    "the push URL is an internal address",
    "The receiver gives an address inside the transmitter's own network as its push endpoint.",
    leaves_at="create_stream_request",
    stopped_at="authorize_receiver",
    refused_by="delivery.push",
    lesson="A push is a request that the transmitter makes for a customer, from behind its own "
    "firewall. This one allows a single destination. A real one has to block private addresses "
    "each time that it connects.",
)
UNSUPPORTED_EVENT = Variant(
    "unsupported_event",
    "the receiver asks for an event that is not on offer",
    "The receiver asks for RISC's deprecated sessions-revoked, in place of CAEP's session-revoked.",
    leaves_at="create_stream_request",
    stopped_at="check_stream",
    refused_by="stream.events_delivered",
    lesson="The transmitter ignores a type that it does not know, and still answers 201. Only "
    "events_delivered shows that no revocation would ever have come.",
)
ANOTHER_RECEIVER = Variant(
    "another_receiver",
    "another receiver changes the stream",
    "Another customer of the transmitter learns the stream_id. With a valid token of its own, it "
    "tries to switch the stream's revocations off.",
    leaves_at="update_stream_request",
    stopped_at="authorize_receiver",
    refused_by="stream.owner",
    lesson="A stream_id is a name and not a secret. Every call looks among the caller's own "
    "streams, and the 404 does not even admit that this one exists.",
)


@runner([USER], [INTERNAL_ADDRESS, UNSUPPORTED_EVENT, ANOTHER_RECEIVER])
def play(run: Run) -> None:
    metadata = run.fetch(("metadata_request", "metadata_response"), address("metadata"))
    rule = "The issuer must be identical to the URL that the receiver started from."
    run.compare("check_metadata", "metadata.issuer", rule, metadata["issuer"], issuer())
    with run.aside("create_stream_request", "Beforehand, the receiver gets a token and its aud"):
        client = register(run)

    delivery, wanted = ReceiverApp(run, client.audience).delivery, [SESSION_REVOKED.uri]
    if run.tries(INTERNAL_ADDRESS):
        delivery["endpoint_url"] = "https://admin.internal.example/restart"
    if run.tries(UNSUPPORTED_EVENT):
        wanted = [DEPRECATED]
    endpoint = metadata["configuration_endpoint"]
    body = {"delivery": delivery, "events_requested": wanted, "description": "Session events"}
    stream = client.call_checked(
        _steps("create_stream"), "authorize_receiver", "POST", endpoint, body
    )

    same_issuer = "The iss must be the issuer whose metadata was fetched."
    run.compare("check_stream", "stream.issuer", same_issuer, stream["iss"], issuer())
    rule = "The aud must be the one that came with the token."
    run.compare("check_stream", "stream.audience", rule, stream["aud"], client.audience)
    rule = "The events_delivered must hold each type that the receiver depends on."
    run.compare("check_stream", "stream.events_delivered", rule, stream["events_delivered"], wanted)

    named = {"stream_id": stream["stream_id"]}
    client.add_user(_steps("add_subject"), stream["stream_id"], run.inputs["user"])
    client.call(_steps("status"), "GET", metadata["status_endpoint"], named)

    steps = _steps("update_stream")
    if run.tries(ANOTHER_RECEIVER):
        other = stranger(run, "update_stream_request")
        other.call_checked(steps, "authorize_receiver", "PATCH", endpoint, named | NO_EVENTS)
    change = named | {"events_requested": [*wanted, ACCOUNT_DISABLED.uri]}
    stream = client.call(steps, "PATCH", endpoint, change)
    run.compare("update_stream_response", "stream.issuer", same_issuer, stream["iss"], issuer())
    client.call(_steps("delete_stream"), "DELETE", endpoint, named)


def _steps(name: str) -> Steps:
    return f"{name}_request", f"{name}_response"
