"""A SCIM client, with a directory that is the run's own."""

import json
from dataclasses import dataclass
from typing import Any

import httpx

from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.runners.scim.actors import provider
from soup.services.scim import directories
from soup.services.scim.errors import MEDIA_TYPE
from soup.services.scim.models import Document


@dataclass(frozen=True)
class ScimClient:
    run: Run
    token: str

    def request(
        self, method: str, path: str, body: Document | None = None, **options: Any
    ) -> httpx.Request:
        headers = {"Authorization": f"Bearer {self.token}"}
        headers |= {"Content-Type" if body else "Accept": MEDIA_TYPE} | options.pop("headers", {})
        url = directories.url("root") + path
        return httpx.Request(method, url, json=body, headers=headers, **options)

    def send(self, steps: Steps, method: str, path: str, *body: Document, **options: Any) -> Any:
        request = self.request(method, path, *body, **options)
        return responses.members(self.run.send(steps, request))

    def write(self, steps: tuple[str, str, str], request: httpx.Request) -> Document:
        """The middle step is the provider's, and shows what the request changed."""
        before = provider.stored(self.token)
        with self.run.serving((steps[0], steps[2]), request) as response:
            if response.is_success:
                provider.note_changes(self.run, steps[1], before, provider.stored(self.token))
        return responses.members(response)

    def look_up(self, step: str, external_id: str) -> str:
        """The provider's id for a user."""
        query = {"filter": f"externalId eq {json.dumps(external_id)}", "attributes": "userName"}
        with self.run.aside(step, f"Beforehand, the client looks up the id of {external_id}"):
            found = self.send((step, step), "GET", "/Users", params=query)
        return str(found["Resources"][0]["id"])


def new_client(run: Run, step: str, who: str = "the client") -> ScimClient:
    with run.aside(step, f"Beforehand, {who} gets a directory and its token"):
        made = run.send((step, step), httpx.Request("POST", directories.url("directories")))
    return ScimClient(run, made.json()["token"])


def foreign_id(run: Run, step: str) -> str:
    """The id of a real user in another tenant's directory."""
    other = new_client(run, step, "another tenant")
    with run.aside(step, "That tenant lists its users, and an id leaks"):
        found = other.send((step, step), "GET", "/Users", params={"attributes": "userName"})
    return str(found["Resources"][0]["id"])
