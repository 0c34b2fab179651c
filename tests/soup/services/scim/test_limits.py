import json

import pytest

from soup.services.scim import limits
from tests.soup.services.scim.client import creation, group, message, ok, op, refusal, user


def test_the_advertised_limits_are_the_real_ones(client, tenant):
    config = ok(client.get("/scim/v2/ServiceProviderConfig"))
    most, size = config["bulk"]["maxOperations"], config["bulk"]["maxPayloadSize"]
    batch = [creation(str(n), user(f"user-{n}")) for n in range(2 * most)]
    assert "maxOperations" in refusal(tenant.bulk(*batch[: most + 1]), 413)
    body = json.dumps(message("BulkRequest", Operations=batch[:most]))
    assert str(size) in refusal(tenant.call("POST", "/Bulk", body.ljust(size + 1)), 413)
    assert len(tenant.listed("id")) == 2

    ok(tenant.call("POST", "/Bulk", body.ljust(size)))
    statuses = [each["status"] for each in ok(tenant.bulk(*batch[most:]))["Operations"]]
    assert statuses[-3:] == ["201", "403", "403"]
    page = tenant.get("/", count=1000, attributes="id")
    assert (page["totalResults"], page["itemsPerPage"]) == (101, config["filter"]["maxResults"])


def test_a_large_group_takes_usual_changes_and_refuses_costly_ones(tenant, everyone):
    for batch in (range(49), range(49, 98)):
        ok(tenant.bulk(*(creation(str(n), user(f"user-{n}")) for n in batch)))
    path, members = f"/Groups/{everyone}", [{"value": id} for id in tenant.listed("id")]
    ok(tenant.patch(path, *(op("add", "members", [each]) for each in members[:50])), 204)
    ok(tenant.patch(path, op("add", "members", members)), 204)

    removals = [op("remove", f'members[value eq "{each["value"]}"]') for each in members[:50]]
    assert "several requests" in refusal(tenant.patch(path, *removals), 413)
    assert len(tenant.members(everyone)) == 100
    patches = [message("PatchOp", Operations=[each]) for each in removals]
    done = ok(tenant.bulk(*({"method": "PATCH", "path": path, "data": p} for p in patches)))
    assert {each["status"] for each in done["Operations"]} == {"200", "413"}

    ok(tenant.patch(path, op("replace", "members", members[:2])), 204)
    ok(tenant.patch(path, op("add", "members", members)), 204)
    ok(tenant.patch(path, op("remove", "members", members[:50])), 204)
    assert len(tenant.members(everyone)) == 50


def test_a_directory_has_room_for_so_many_groups(tenant):
    ok(tenant.bulk(*(creation(str(n), group("Same name")) for n in range(19))))
    assert "at most 20 groups" in refusal(tenant.call("POST", "/Groups", group("More")), 403)


def test_a_directory_cannot_be_grown_past_its_size(tenant, first):
    for n in range(8):
        tenant.add(user(str(n), title="x" * 15_500))
    assert "directory" in refusal(tenant.patch(first, op("add", "title", "x" * 15_500)), 413)


@pytest.mark.parametrize(
    ("operations", "status", "scim_type"),
    [
        ([op("add", "title", "é" * 8200)], 413, None),
        ([op("add", "userName", "x" * 257)], 400, "invalidValue"),
        ([op("add", "roles", [{"value": str(n)} for n in range(21)])], 400, "invalidValue"),
        ([op("add", "roles", [{}] * limits.MAX_OBJECTS)], 413, None),
        ([op("remove", "roles", [{"value": "x"}] * 125)] * 2, 413, None),
        ([op("add", "title", "x")] * 51, 413, None),
        ([op("remove", f"emails[{' or '.join(['type pr'] * 11)}]")], 400, "invalidPath"),
    ],
)
def test_a_patch_past_a_limit_is_refused(tenant, first, operations, status, scim_type):
    assert any(map(str.isdigit, refusal(tenant.patch(first, *operations), status, scim_type)))


@pytest.mark.parametrize(
    ("name", "within", "beyond", "scim_type"),
    [
        ("filter", "id pr".ljust(1000), "id pr".ljust(1001), "invalidFilter"),
        ("filter", "(id pr)or" * 9 + "(id pr)", "(id pr)OR" * 10 + "(id pr)", "invalidFilter"),
        (
            "filter",
            "not(" * 32 + "id pr" + ")" * 32,
            "not(" * 33 + "id pr" + ")" * 33,
            "invalidFilter",
        ),
        ("attributes", "id," * 49 + "id", "id," * 50 + "id", "invalidPath"),
    ],
    ids=["length", "comparisons", "nesting", "attributes"],
)
def test_a_query_past_a_limit_is_refused(tenant, name, within, beyond, scim_type):
    assert len(tenant.listed("id", **{name: within})) == 2
    refusal(tenant.call("GET", "/Users", **{name: beyond}), 400, scim_type)
    search = message("SearchRequest", **{name.upper(): beyond})
    refusal(tenant.call("POST", "/.search", search), 400, scim_type)
