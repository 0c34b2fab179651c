"""A group that gains a member and loses one, each by PATCH."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.scim.actors import bodies
from soup.runs.runners.scim.actors.client import foreign_id, new_client

FOREIGN_MEMBER = Variant(
    "foreign_member",
    "the new member is another tenant's",
    "The client adds the id of a user in another tenant's directory.",
    leaves_at="add_member_request",
    stopped_at="add_member",
    refused_by="member.unknown",
    lesson="An id in a body needs the same tenant check as an id in a URL. Without it, reading "
    "the group back could show another customer's user.",
)
NO_FILTER = Variant(
    "removal_without_filter",
    "the removal has no filter",
    "The client means to remove one member, but its path is just members.",
    leaves_at="remove_member_request",
    stopped_at="remove_member_response",
    refused_by="members.remaining",
    lesson="The request is valid, so the provider empties the group and reports success. Only the "
    "client's own check notices, after the harm is done. Name the member in the path's filter.",
)
NO_PATH = Variant(
    "removal_without_path",
    "the removal has no path",
    "The client leaves out the path, as it may for add, and names the member in a value.",
    leaves_at="remove_member_request",
    stopped_at="remove_member",
    refused_by="noTarget",
    lesson="With no path, an operation applies to the whole resource. That makes sense for add "
    "and replace, but a remove has to say what it removes.",
)


@runner([USER], [FOREIGN_MEMBER, NO_FILTER, NO_PATH])
def play(run: Run) -> None:
    client = new_client(run, "create_group_request")
    staying = client.look_up("create_group_request", run.another_user())
    passing = client.look_up("create_group_request", run.inputs["user"])
    creation = client.request("POST", "/Groups", bodies.group(staying))
    group = client.write(
        ("create_group_request", "create_group", "create_group_response"), creation
    )
    path = f"/Groups/{group['id']}"

    if run.tries(FOREIGN_MEMBER):
        passing = foreign_id(run, "add_member_request")
    addition = bodies.patch("add", "members", value=[{"value": passing}])
    steps = ("add_member_request", "add_member", "add_member_response")
    client.write(steps, client.request("PATCH", path, addition))

    reading = ("read_user_request", "read_user_response")
    user = client.send(reading, "GET", f"/Users/{passing}", params={"attributes": "groups"})
    ids = [each["value"] for each in user["groups"]]
    rule = "The user's groups must include the new one."
    run.check(reading[1], "groups.added", rule, group["id"] in ids, group=group["id"], groups=ids)

    removal = bodies.patch("remove", f'members[value eq "{passing}"]')
    if run.tries(NO_FILTER):
        removal = bodies.patch("remove", "members")
    if run.tries(NO_PATH):
        operation = {"op": "remove", "value": {"members": [{"value": passing}]}}
        removal = bodies.message("PatchOp", Operations=[operation])
    steps = ("remove_member_request", "remove_member", "remove_member_response")
    request = client.request("PATCH", path, removal, params={"attributes": "members"})
    left = [each["value"] for each in client.write(steps, request).get("members", [])]
    rule = "Only the one member may have left the group."
    run.compare(steps[2], "members.remaining", rule, left, [staying])
