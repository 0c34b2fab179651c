import json

import pytest

from tests.soup.inspector.results import faults, finding, inspect, step

pytestmark = pytest.mark.django_db
USER = {"schemas": ["urn:ietf:params:scim:schemas:core:2.0:User"], "userName": "u"}
MANAGER = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager"


def message(name, **members):
    return {"schemas": [f"urn:ietf:params:scim:api:messages:2.0:{name}"], **members}


def patch(**operation):
    return message("PatchOp", Operations=[{"op": "replace"} | operation])


@pytest.mark.parametrize(
    ("sent", "vendor"),
    [
        (patch(op="Replace", path="active", value=False), "Entra"),
        (patch(path="active", value="False"), "Entra"),
        (patch(op="remove", path="members", value=[{"value": "1"}]), "Entra"),
        (patch(path=MANAGER, value="1"), "Entra"),
        (patch(value={"name.givenName": "A"}), "Entra"),
        (patch(value={"id": "1", "displayName": "A"}), "Okta"),
    ],
    ids=str,
)
def test_a_vendors_departure_is_named(sent, vendor):
    result = inspect(sent)
    assert (result["kind"], faults(result)) == ("scim_message", {"scim_departure"})
    assert vendor in result["summary"]


@pytest.mark.parametrize(
    ("sent", "codes"),
    [
        (USER | {"password": "hunter2"}, ""),
        (patch(path="password", value="hunter2"), ""),
        (patch(value={"active": False}), ""),
        (USER | {"userName": None}, "scim_invalid"),
        (patch(op="remove"), "scim_invalid"),
        (patch(op="move", path="a", value=1), "scim_invalid"),
        ({"Operations": [{"op": "remove", "path": "a"}]}, "scim_invalid"),
        (message("BulkResponse", Operations=[{"status": "201"}, {"status": "409"}]), "scim_error"),
        (message("Error", status=404), "scim_error scim_departure"),
    ],
    ids=str,
)
def test_each_fault_is_found_and_no_password_is_repeated(sent, codes):
    result = inspect(sent)
    assert faults(result) == set(codes.split())
    assert "hunter2" not in json.dumps(result)


def test_an_error_is_explained_by_its_type():
    result = inspect(message("Error", status="409", scimType="uniqueness"))
    assert "Usual causes" in finding(result, "scim_error")["message"]
    assert step(result) == "scim/user_lifecycle/create_user"
