"""One batch that creates a user, and a group with that user in it."""

from soup.runs.engine import responses
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.scim.actors import bodies, provider
from soup.runs.runners.scim.actors.client import ScimClient, new_client
from soup.sandbox.users import DEMO_USERS
from soup.services.scim.models import Document

HALFWAY = Variant(
    "fails_halfway",
    "the batch fails halfway",
    "Between the user and the group, the batch creates a user whose userName is taken.",
    leaves_at="bulk_request",
    stopped_at="check_results",
    refused_by="results.status",
    lesson="The answer is 200, yet the first user exists, the second was refused and the group "
    "was never tried. Nothing is rolled back. Read each result, and resend only what is not done.",
)
TOO_MANY = Variant(
    "too_many_operations",
    "the batch is over the limit",
    "The client ignores maxOperations, and sends one operation too many.",
    leaves_at="bulk_request",
    stopped_at="check_limits",
    refused_by="request.operations",
    lesson="The provider counts before it runs anything, so nothing has changed. The client has "
    "to split the batch, and a bulkId works only within its own part.",
)


@runner([], [HALFWAY, TOO_MANY])
def play(run: Run) -> None:
    client = new_client(run, "config_request")
    steps = ("config_request", "config_response")
    limits = client.send(steps, "GET", "/ServiceProviderConfig")["bulk"]

    operations = [
        _creation("/Users", "new-user-1", bodies.user("user1042@example.com")),
        _creation("/Groups", "new-group", bodies.group("bulkId:new-user-1")),
    ]
    if run.tries(HALFWAY):
        taken = bodies.user(DEMO_USERS["demo-user-1"].email)
        operations.insert(1, _creation("/Users", "new-user-2", taken))
    if run.tries(TOO_MANY):
        more = range(len(operations), limits["maxOperations"] + 1)
        operations += [_creation("/Users", f"new-user-{n}", bodies.user(f"u{n}")) for n in more]

    statuses = {each["bulkId"]: each["status"] for each in _send(client, operations, limits)}
    results = {each["bulkId"]: statuses.get(each["bulkId"], "no result") for each in operations}
    rule = "Every operation must have a result, and each must be a success."
    succeeded = all(status.startswith("2") for status in results.values())
    run.check("check_results", "results.status", rule, succeeded, **results)


def _creation(path: str, bulk_id: str, data: Document) -> Document:
    return {"method": "POST", "path": path, "bulkId": bulk_id, "data": data}


def _send(client: ScimClient, operations: list[Document], limits: Document) -> list[Document]:
    run, before = client.run, provider.stored(client.token)
    batch = bodies.message("BulkRequest", failOnErrors=1, Operations=operations)
    request = client.request("POST", "/Bulk", batch)
    with run.serving(("bulk_request", "bulk_response"), request) as response:
        if response.is_success:
            run.note(
                "check_limits",
                "The batch is within both limits.",
                operations=f"{len(operations)} of {limits['maxOperations']}",
                bytes=f"{len(request.content)} of {limits['maxPayloadSize']}",
            )
            after = provider.stored(client.token)
            for group in (after[key] for key in after.keys() - before if "members" in after[key]):
                text = "The new group holds the new user's real id."
                resolved = {"bulkId:new-user-1": group["members"][0]["value"]}
                run.note("resolve_references", text, **resolved)
            provider.note_changes(run, "run_operations", before, after)
    return list(responses.members(response)["Operations"])
