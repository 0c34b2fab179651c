"""What people do to a running site, over HTTP."""

import re

import httpx

from tests.catalog.admin.forms import fields
from tests.servers import tool_request

PASSWORD = "a long test password"


def post_tool(client, tool, headers=None, **arguments):
    body, mirrored = tool_request(tool, arguments)
    return client.post("/mcp", json=body, headers=mirrored | (headers or {}))


def run_flow(client, flow):
    """The flow is given as protocol/flow."""
    protocol_id, flow_id = flow.split("/")
    return client.post("/api/runs/", json={"protocolId": protocol_id, "flowId": flow_id})


def connect(url, **options):
    return httpx.Client(base_url=url, headers={"Origin": url}, timeout=60, **options)


def connect_shared(url):
    """For several threads. httpx may close a kept connection that another has just reused."""
    client = connect(url)
    client.headers["Connection"] = "close"
    return client


def sign_in(client):
    form = fields(client.get("/admin/login/")) | {"username": "admin", "password": PASSWORD}
    assert client.post("/admin/login/", data=form).status_code == 302


def editor_of(client, flow_id):
    """A function that gives a flow and each of its steps one name, in one save in the admin."""
    listing = client.get("/admin/catalog/flow/", params={"slug": flow_id})
    page = re.search(r"/admin/catalog/flow/\d+/change/", listing.text.partition("result_list")[2])[
        0
    ]

    def rename(name):
        form = fields(client.get(page))
        steps = range(int(form["steps-TOTAL_FORMS"]))
        names = dict.fromkeys(["name", *(f"steps-{index}-name" for index in steps)], name)
        assert client.post(page, data=form | names).status_code == 302

    return rename


def names_in(flow):
    return {flow["name"], *(step["name"] for step in flow["steps"])}
