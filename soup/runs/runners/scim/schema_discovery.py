"""A client that learns what the provider supports, and where each of its own fields belongs."""

import httpx

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.scim.actors import bodies
from soup.runs.runners.scim.actors.client import new_client
from soup.services.scim import directories
from soup.services.scim.errors import MEDIA_TYPE

FILTERED = Variant(
    "filtered_discovery",
    "the client filters the resource types",
    "The client asks for only the type named Device, to learn whether there is one.",
    leaves_at="resource_types_request",
    stopped_at="resource_types_response",
    refused_by="http.403",
    lesson="Discovery endpoints do not filter. If the provider ignored the filter, the client "
    "would take the first entry, User, for the type that it asked for.",
)
MISPLACED = Variant(
    "misplaced_attribute",
    "an extension's attribute is sent at the top level",
    "The client ignores which schema defines department, and sends it beside userName.",
    leaves_at="map_attributes",
    stopped_at="map_attributes",
    refused_by="invalidSyntax",
    lesson="An extension's attributes go in an object under its URI. This provider says so. One "
    "that ignores what it does not know would answer 201 and lose the value.",
)


@runner([], [FILTERED, MISPLACED])
def play(run: Run) -> None:
    url, accept = f"{directories.url('root')}/ServiceProviderConfig", {"Accept": MEDIA_TYPE}
    request = httpx.Request("GET", url, headers=accept)
    config = run.send(("config_request", "config_response"), request).json()
    features = ("patch", "bulk", "filter", "sort", "etag", "changePassword")
    supported = {name: config[name]["supported"] for name in features}
    run.note("choose_features", "The client notes what it can use.", **supported)
    offered = [scheme["type"] for scheme in config["authenticationSchemes"]]
    rule = "The provider must take a bearer token, which is all that this client can send."
    run.check(
        "choose_features", "config.scheme", rule, "oauthbearertoken" in offered, types=offered
    )

    client = new_client(run, "choose_features")
    query = {"filter": 'name eq "Device"'} if run.tries(FILTERED) else None
    steps = ("resource_types_request", "resource_types_response")
    types = client.send(steps, "GET", "/ResourceTypes", params=query)["Resources"]
    schemas = client.send(("schemas_request", "schemas_response"), "GET", "/Schemas")["Resources"]

    user_type = next(each for each in types if each["name"] == "User")
    uris = [user_type["schema"], *(each["schema"] for each in user_type["schemaExtensions"])]
    defined = {
        attribute["name"]: (schema["id"], attribute)
        for schema in schemas
        if schema["id"] in uris
        for attribute in schema["attributes"]
    }
    for name in ("userName", "department"):
        uri, attribute = defined[name]
        traits = {key: attribute[key] for key in ("required", "mutability", "uniqueness")}
        run.note("map_attributes", f"The client finds {name}.", schema=uri, **traits)

    steps, field = ("map_attributes", "map_attributes"), {"department": "Billing"}
    user = bodies.user("user1042@example.com", schemas=uris)
    if run.tries(MISPLACED):
        client.send(steps, "POST", user_type["endpoint"], user | field)
    with run.aside("map_attributes", "Afterwards, the client creates a user with that mapping"):
        client.send(steps, "POST", user_type["endpoint"], user | {defined["department"][0]: field})
