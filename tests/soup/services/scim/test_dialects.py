"""Requests in the forms that Entra ID and Okta send."""

import pytest

from tests.soup.services.scim.client import ENTERPRISE, GROUP, creation, message, ok, op, user

MANAGER = f"{ENTERPRISE}:manager"


@pytest.mark.parametrize(
    "operation",
    [
        op("Replace", "active", "False"),
        op("Add", "active", False),
        {"op": "replace", "value": {"active": False}},
        {"op": "Replace", "value": {"active": "False"}},
    ],
)
def test_each_form_of_deactivation_works(tenant, first, operation):
    assert tenant.patched(first, operation)["active"] is False


@pytest.mark.parametrize("with_paths", [True, False])
def test_a_path_reaches_parts_extensions_and_entries_that_are_not_there_yet(
    tenant, first, with_paths
):
    values = {
        'emails[type eq "work"].value': "New@Corp.local",
        'phoneNumbers[type eq "mobile"].value': "555",
        'roles[primary eq "True"].value': "admin",
        "name.familyName": "New",
        f"{ENTERPRISE}:department": "Billing",
    }
    each = [op("Replace", path, value) for path, value in values.items()]
    found = tenant.patched(first, *(each if with_paths else [{"op": "replace", "value": values}]))
    assert found["emails"] == [{"value": "New@Corp.local", "type": "work", "primary": True}]
    assert found["phoneNumbers"] == [{"value": "555", "type": "mobile"}]
    assert found["roles"] == [{"value": "admin", "primary": True}]
    assert found["name"] == {"givenName": "Demo", "familyName": "New"}
    assert found[ENTERPRISE] == {"department": "Billing"}


@pytest.mark.parametrize(
    "operation",
    [
        lambda id: op("Remove", "members", [{"value": id}]),
        lambda id: op("Remove", "members", [{"$ref": None, "value": id}]),
        lambda id: op("remove", "members", [{"value": id, "display": "An old name"}]),
        lambda id: op("remove", "members", {"value": id}),
        lambda id: op("remove", f'members[value eq "{id}"]'),
        lambda id: op("remove", f'members[value eq "{id}"]', [{"value": id}]),
    ],
)
def test_each_form_of_removal_takes_out_one_member(tenant, ids, everyone, operation):
    ok(tenant.patch(f"/Groups/{everyone}", operation(ids[0])), 204)
    assert tenant.members(everyone) == [ids[1]]


def test_every_name_in_a_value_may_have_a_filter(tenant, first):
    operation = {"op": "replace", "value": {'emails[type eq "work"].value': "a@example.com"}}
    assert tenant.patched(first, operation)["emails"][0]["value"] == "a@example.com"


def test_a_removal_that_lists_nobody_removes_nobody(tenant, ids, everyone):
    ok(tenant.patch(f"/Groups/{everyone}", op("Remove", "members", [])), 204)
    assert tenant.members(everyone) == ids


@pytest.mark.parametrize(
    "operation",
    [
        lambda id: op("Add", MANAGER, id),
        lambda id: op("Add", "manager", [{"$ref": "https://elsewhere.example/1", "value": id}]),
        lambda id: {"op": "replace", "value": {MANAGER: id}},
        lambda id: {"op": "replace", "value": {ENTERPRISE: {"manager": id}}},
    ],
)
def test_each_form_of_manager_is_linked_and_can_be_found(tenant, ids, first, operation):
    link = tenant.get(f"/Users/{ids[1]}")["meta"]["location"]
    found = tenant.patched(first, operation(ids[1]))
    assert found[ENTERPRISE]["manager"] == {"value": ids[1], "$ref": link}
    for name in ("manager", MANAGER, f"{MANAGER}.value"):
        assert tenant.listed("id", filter=f'id eq "{ids[0]}" and {name} eq "{ids[1]}"') == ids[:1]


@pytest.mark.parametrize(
    "operation", [op("Remove", "manager"), op("Remove", MANAGER, "7"), op("Replace", MANAGER, "")]
)
def test_each_form_of_clearing_a_manager_works(tenant, operation):
    path = f"/Users/{tenant.add(user('new') | {ENTERPRISE: {'manager': '7'}})}"
    assert tenant.get(path)[ENTERPRISE] == {"manager": {"value": "7"}}
    assert ENTERPRISE not in tenant.patched(path, operation)


def test_a_batch_may_use_the_same_forms(tenant):
    ok(tenant.bulk(creation("1", user("new", active="True") | {ENTERPRISE: {"manager": "7"}})))
    assert tenant.listed("active", filter='manager eq "7"') == [True]


def test_a_filters_strings_are_left_alone(tenant):
    tenant.add(user(name := 'a "manager eq' + " or b," * 30))
    assert tenant.listed("userName", filter='userName eq "{}"'.format(name.replace('"', '\\"')))


def test_entra_makes_and_queries_a_group(tenant, ids):
    own_schema = "http://schemas.microsoft.com/2006/11/ResourceManagement/ADSCIM/2.0/Group"
    sent = {
        "schemas": [GROUP, own_schema],
        "displayName": "Sales",
        "meta": {"resourceType": "Group"},
    }
    sales = tenant.add(sent)
    tenant.patched(f"/Groups/{sales}", op("Add", "members", [{"$ref": None, "value": ids[0]}]))
    query = {"filter": f'id eq "{sales}" and members eq "{ids[0]}"', "aadOptscim062020": ""}
    (found,) = tenant.get("/Groups", excludedAttributes="members", **query)["Resources"]
    assert (found["schemas"], "members" in found) == ([GROUP], False)
    assert (
        tenant.listed("id", filter='emails[type eq "work"].value eq "demo2@example.com"') == ids[1:]
    )


def test_okta_renames_a_group_and_pushes_its_members(tenant, ids, everyone):
    members = [{"value": id, "display": "someone@corp.local"} for id in ids]
    found = tenant.patched(
        f"/Groups/{everyone}",
        {"op": "replace", "value": {"id": everyone, "displayName": "Renamed"}},
        op("remove", f'members[value eq "{ids[0]}"]'),
        op("add", "members", members),
        op("replace", "members", members[:1]),
    )
    assert (found["displayName"], tenant.members(everyone)) == ("Renamed", ids[:1])


def test_okta_puts_back_what_it_read(tenant, first):
    sent = tenant.get(first) | {"groups": [], "password": "placeholder", "locale": "en-US"}
    saved = ok(tenant.call("PUT", first, sent, "application/json; charset=utf-8"))
    assert (saved["locale"], len(saved["groups"])) == ("en-US", 1)


def test_entra_creates_a_user_with_nulls_and_a_misspelt_schema(tenant):
    sent = user("jyoung", department=None, manager=None, title=None)
    sent["schemas"].append(ENTERPRISE.replace(":User", "User"))
    assert tenant.get(f"/Users/{tenant.add(sent)}")["userName"] == "jyoung"


@pytest.mark.parametrize("time", ["2020-01-01T00:00:00", "2020-01-01T00:00:00.000+01:00"])
def test_a_filters_time_may_lack_its_zone(tenant, ids, time):
    assert tenant.listed("id", filter=f'meta.lastModified gt "{time}"') == ids
    search = message("SearchRequest", filter=f'meta.created gt "{time}"')
    assert ok(tenant.call("POST", "/Users/.search", search))["totalResults"] == len(ids)
