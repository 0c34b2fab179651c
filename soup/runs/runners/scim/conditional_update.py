"""Two writers and one user. The slower is refused, reads again, and keeps both changes."""

import httpx

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.scim.actors import bodies
from soup.runs.runners.scim.actors.client import new_client
from soup.services.scim.models import Document

STALE_ETAG = Variant(
    "stale_etag",
    "the retry has the stale ETag",
    "The client reads the user again, but retries with the version from its first read.",
    leaves_at="retry_request",
    stopped_at="retry_response",
    refused_by="version.mismatch",
    lesson="A 412 does not clear with time, so a client that only resends will fail for ever. "
    "Each retry needs the version from the latest read.",
)
STALE_BODY = Variant(
    "stale_body",
    "the retry has the old body",
    "The client takes the new version from its second read, and resends its first edit.",
    leaves_at="reapply_change",
    stopped_at="retry_response",
    refused_by="update.lost",
    lesson="The version matches, so the provider saves the old body and the suspended user is "
    "active again. If-Match protects only an edit that was made on that version.",
)


@runner([USER], [STALE_ETAG, STALE_BODY])
def play(run: Run) -> None:
    client = new_client(run, "read_request")
    path = f"/Users/{client.look_up('read_request', run.inputs['user'])}"

    def put(user: Document, version: str) -> httpx.Request:
        return client.request("PUT", path, user, headers={"If-Match": version})

    first = run.send(("read_request", "read_response"), client.request("GET", path))
    held = first.headers["ETag"]
    competing = client.request("PATCH", path, bodies.DEACTIVATION)
    current = run.send(("competing_request", "competing_response"), competing).headers["ETag"]

    stale = put(_promoted(first.json()), held)
    with run.serving(("update_request", "precondition_failed"), stale, expect="HTTP 412"):
        text = "The provider compares If-Match with the user's version."
        run.note("compare_versions", text, received=held, current=current)

    rereading = client.request("GET", path, headers={"If-None-Match": held})
    fresh = run.send(("reread_request", "reread_response"), rereading)
    edit = _promoted((first if run.tries(STALE_BODY) else fresh).json())
    text = "The client sets the title, and keeps the rest of its copy."
    run.note("reapply_change", text, title=edit["title"], active=edit["active"])

    retry = put(edit, held if run.tries(STALE_ETAG) else fresh.headers["ETag"])
    saved = run.send(("retry_request", "retry_response"), retry).json()
    rule = "The other client's change to active must have survived."
    run.compare("retry_response", "update.lost", rule, saved["active"], fresh.json()["active"])


def _promoted(user: Document) -> Document:
    writable = {name: user[name] for name in user if name not in ("id", "meta", "groups")}
    return writable | {"title": "Team lead"}
