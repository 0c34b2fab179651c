"""An MCP client of this site's endpoint, in either era of the protocol."""

from itertools import count

import httpx
from jsonschema import Draft202012Validator
from referencing import Registry

from mcp_endpoint.shared import config, revisions
from soup import __version__
from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.runners.oauth2.actors.client import Json, demo_client

CLIENT_INFO = {"name": "sandbox-run", "version": __version__}


class MCPClient:
    def __init__(self, run: Run, url: str = "") -> None:
        self.run, self.url = run, url or site_issuer().resources["mcp"]
        self.headers = {"Accept": "application/json, text/event-stream"}
        self._ids = count(1)

    def get_token(self, step: str, resource: str = "") -> None:
        """Does nothing if the endpoint is open."""
        if config().auth_issuer is None:
            return
        form = {"grant_type": "client_credentials", "resource": resource or self.url}
        with self.run.aside(step, f"Beforehand, the client gets a token for {form['resource']}"):
            tokens = demo_client(self.run, "demo-service").token(form)
        self.headers["Authorization"] = f"Bearer {tokens['access_token']}"

    def request(self, message: Json, headers: dict[str, str] | None = None) -> httpx.Request:
        body, headers = {"jsonrpc": "2.0"} | message, self.headers | (headers or {})
        return httpx.Request("POST", self.url, json=body, headers=headers)

    def post(self, steps: Steps, message: Json, headers: dict[str, str] | None = None) -> Json:
        return responses.members(self.run.send(steps, self.request(message, headers)))

    def ask(
        self, steps: Steps, method: str, params: Json, headers: dict[str, str] | None = None
    ) -> Json:
        """The result of a request."""
        request_id = next(self._ids)
        reply = self.post(steps, {"id": request_id, "method": method, "params": params}, headers)
        self.run.compare(
            steps[1], "response.id", "The id must be the request's.", reply.get("id"), request_id
        )
        return dict(reply["result"])

    def ask_modern(
        self,
        steps: Steps,
        method: str,
        params: Json | None = None,
        headers: dict[str, str] | None = None,
        revision: str = revisions.MODERN,
    ) -> Json:
        params, mirrored = modern(method, params, revision)
        return self.ask(steps, method, params, mirrored | (headers or {}))


def modern(method: str, params: Json | None, revision: str) -> tuple[Json, dict[str, str]]:
    """With no handshake, each request says who is asking, and mirrors itself in headers."""
    meta = {
        revisions.VERSION_KEY: revision,
        revisions.CAPABILITIES_KEY: {},
        revisions.CLIENT_KEY: CLIENT_INFO,
    }
    mirrored = {"MCP-Protocol-Version": revision, "Mcp-Method": method}
    mirrored |= {"Mcp-Name": params["name"]} if params else {}
    return (params or {}) | {"_meta": meta}, mirrored


def conforms(value: object, schema: Json) -> bool:
    # With an empty registry, a $ref to a URL is never fetched.
    return Draft202012Validator(schema, registry=Registry()).is_valid(value)
