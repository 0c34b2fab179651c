"""A SCIM client for tests. It shares no code with the service."""

import json
from urllib.parse import urlencode

from django.test import Client

USER = "urn:ietf:params:scim:schemas:core:2.0:User"
GROUP = "urn:ietf:params:scim:schemas:core:2.0:Group"
ENTERPRISE = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User"
MESSAGES = "urn:ietf:params:scim:api:messages:2.0"
SCIM_JSON = "application/scim+json"


def user(name, **attributes):
    return {"schemas": [USER], "userName": name} | attributes


def group(name, *ids):
    return {"schemas": [GROUP], "displayName": name, "members": [{"value": id} for id in ids]}


def message(name, **members):
    return {"schemas": [f"{MESSAGES}:{name}"]} | members


def op(name, path, *value):
    return {"op": name, "path": path} | ({"value": value[0]} if value else {})


def creation(bulk_id, data):
    path = "/Groups" if "members" in data else "/Users"
    return {"method": "POST", "path": path, "bulkId": bulk_id, "data": data}


def ok(response, status=200):
    assert response.status_code == status, response.content
    return response.json() if response.content else None


def refusal(response, status=400, scim_type=None):
    """The detail of a SCIM error."""
    error = ok(response, status)
    assert response["Content-Type"] == SCIM_JSON
    assert (error["schemas"], error["status"]) == ([f"{MESSAGES}:Error"], str(status))
    assert error.get("scimType") == scim_type
    return error["detail"]


class Tenant:
    def __init__(self):
        self.token = ok(Client().post("/scim/directories"), 201)["token"]

    def call(self, method, path, body="", content_type=SCIM_JSON, headers=None, **query):
        return Client().generic(
            method,
            f"/scim/v2{path}?{urlencode(query)}",
            body if isinstance(body, str | bytes) else json.dumps(body),
            content_type,
            headers={"Authorization": f"Bearer {self.token}"} | (headers or {}),
        )

    def get(self, path, **query):
        return ok(self.call("GET", path, **query))

    def add(self, resource):
        """The new resource's id."""
        path = "/Groups" if GROUP in resource["schemas"] else "/Users"
        return ok(self.call("POST", path, resource), 201)["id"]

    def patch(self, path, *operations, **options):
        return self.call("PATCH", path, message("PatchOp", Operations=operations), **options)

    def patched(self, path, *operations):
        ok(self.patch(path, *operations), 204)
        return self.get(path)

    def bulk(self, *operations, **members):
        return self.call("POST", "/Bulk", message("BulkRequest", Operations=operations, **members))

    def listed(self, attribute, path="/Users", **query):
        return [each[attribute] for each in self.get(path, **query).get("Resources", [])]

    def members(self, group_id):
        return [each["value"] for each in self.get(f"/Groups/{group_id}").get("members", [])]
