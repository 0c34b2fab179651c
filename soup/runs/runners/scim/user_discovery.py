"""Finding one user by a filter, and then all of them a page at a time."""

import json

from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.scim.actors import bodies, provider
from soup.runs.runners.scim.actors.client import ScimClient, new_client

UNQUOTED = Variant(
    "unquoted_value",
    "the filter's value has no quotes",
    "The client puts the identifier straight into the filter.",
    leaves_at="query_request",
    stopped_at="parse_filter",
    refused_by="invalidFilter",
    lesson="A value in a filter is JSON, so a string needs double quotes. A provider that ignored "
    "a filter that it could not read would answer with every user.",
)
INJECTION = Variant(
    "filter_injection",
    "the identifier holds a quotation mark",
    "An attacker's identifier ends the string and adds an or clause. The client puts quotes "
    "around it and escapes nothing.",
    leaves_at="query_request",
    stopped_at="match_account",
    refused_by="match.external_id",
    lesson="The filter is valid, so the provider returns the victim's account. A client that "
    "linked it would write the attacker's email address there. Encode each value as JSON.",
)


@runner([USER], [UNQUOTED, INJECTION])
def play(run: Run) -> None:
    client = new_client(run, "query_request")
    _match_account(client)
    with run.aside("search_request", "Meanwhile, a third user is created"):
        emails = [{"value": "demo3@example.com", "type": "work"}]
        client.send(("", ""), "POST", "/Users", bodies.user("demo3@example.com", emails=emails))

    search = bodies.message(
        "SearchRequest",
        filter='emails[type eq "work" and value ew "@example.com"]',
        attributes=["userName"],
        sortBy="userName",
        startIndex=1,
        count=2,
    )
    first = client.send(("search_request", "search_response"), "POST", "/Users/.search", search)
    search["startIndex"] += len(first["Resources"])
    steps = ("next_page_request", "next_page_response")
    last = client.send(steps, "POST", "/Users/.search", search)

    users = {each["id"]: each["userName"] for each in first["Resources"] + last["Resources"]}
    run.note("reconcile", "The client drops any repeats by id.", users=list(users.values()))
    rule = "The pages must add up to totalResults."
    run.compare("reconcile", "pages.complete", rule, len(users), last["totalResults"])


def _match_account(client: ScimClient) -> None:
    run = client.run
    wanted = run.inputs["user"]
    value = json.dumps(wanted)
    if run.tries(UNQUOTED):
        value = wanted
    if run.tries(INJECTION):
        wanted = f'mallory" or externalId eq "{wanted}'
        value = f'"{wanted}"'
    query = {"filter": f"externalId eq {value}", "attributes": "userName,externalId,active"}
    request = client.request("GET", "/Users", params=query)
    with run.serving(("query_request", "query_response"), request) as response:
        found = responses.members(response)
        if response.is_success:
            text = "The filter is well formed, and names only attributes of the schema."
            run.note("parse_filter", text, filter=query["filter"])
            users = [each for each in provider.stored(client.token).values() if "userName" in each]
            text = "The filter is tried on this token's users alone."
            ids = [each["externalId"] for each in users]
            run.note("evaluate_filter", text, externalIds=ids, matches=found["totalResults"])

    rule = "Exactly one user must match."
    run.compare("match_account", "match.count", rule, found["totalResults"], 1)
    (user,) = found["Resources"]
    rule = "That user must hold the externalId that was asked for."
    run.compare("match_account", "match.external_id", rule, user["externalId"], wanted)
    run.note("match_account", "The client keeps the provider's id.", id=user["id"])
