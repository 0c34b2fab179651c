import pytest

from soup.services.scim.models import Directory
from tests.soup.services.scim.client import (
    ENTERPRISE,
    creation,
    group,
    message,
    ok,
    op,
    refusal,
    user,
)


def test_the_provider_assigns_what_is_read_only(tenant, everyone):
    sent = user("new", id="mine", groups=[{"value": everyone}], meta={"version": "1"})
    response = tenant.call("POST", "/Users", sent)
    created = ok(response, 201)
    assert created["id"] != "mine"
    assert "groups" not in created
    assert (response["Location"], response["ETag"]) == (
        created["meta"]["location"],
        created["meta"]["version"],
    )
    assert tenant.get(f"/Users/{created['id']}") == created


def test_a_password_is_never_stored(tenant, first):
    tenant.add(user("new", password="hunter2"))
    ok(tenant.call("PUT", first, user("renamed", password="hunter2")))
    tenant.patched(first, op("replace", "password", "hunter2"))
    ok(tenant.bulk(creation("1", user("bulk", password="hunter2"))))
    assert len(tenant.listed("id")) == 4
    assert "hunter2" not in Directory.objects.get().content


@pytest.mark.parametrize(
    "name", ["DEMO2@example.com", "\N{FULLWIDTH LATIN SMALL LETTER D}emo2@example.com"]
)
def test_a_user_name_is_taken_in_any_case_or_width(tenant, ids, first, name):
    refusal(tenant.call("POST", "/Users", user(name)), 409, "uniqueness")
    refusal(tenant.call("PUT", first, user(name)), 409, "uniqueness")
    refusal(tenant.patch(first, op("replace", "userName", name)), 409, "uniqueness")
    assert tenant.listed("id", filter=f'userName eq "{name}"') == [ids[1]]


def test_a_deleted_user_leaves_its_groups_and_frees_its_name(tenant, ids, first, everyone):
    ok(tenant.call("DELETE", first), 204)
    refusal(tenant.call("DELETE", first), 404)
    assert tenant.members(everyone) == [ids[1]]
    assert tenant.add(user("demo1@example.com")) != ids[0]


def test_a_users_groups_follow_nesting_even_round_a_cycle(tenant, first, everyone):
    def groups():
        return {each["display"]: each["type"] for each in tenant.get(first).get("groups", [])}

    outer = tenant.add(group("Outer", everyone))
    tenant.patched(f"/Groups/{everyone}", op("add", "members", [{"value": outer}]))
    assert groups() == {"Demo users": "direct", "Outer": "indirect"}
    ok(tenant.call("DELETE", f"/Groups/{everyone}"), 204)
    assert (groups(), tenant.members(outer)) == ({}, [])


def test_a_patch_takes_effect_whole_or_not_at_all(tenant, first):
    before = tenant.get(first)
    response = tenant.patch(first, op("add", "title", "Lead"), op("replace", "active", "maybe"))
    refusal(response, 400, "invalidValue")
    assert tenant.get(first) == before


def test_a_write_that_changes_nothing_keeps_the_version(tenant, ids, first, everyone):
    path = f"/Groups/{everyone}"
    before = tenant.get(path)
    again, absent = op("add", "members", [{"value": ids[0]}]), 'members[value eq "nobody"]'
    assert tenant.patched(path, again, op("remove", absent)) == before
    assert ok(tenant.call("PUT", first, held := tenant.get(first))) == held


def test_a_version_guards_each_write_and_follows_the_users_groups(tenant, first, everyone):
    held = tenant.call("GET", first)["ETag"]
    ok(tenant.call("GET", first, headers={"If-None-Match": held}), 304)
    tenant.patched(f"/Groups/{everyone}", op("remove", "members"))
    current, stale = tenant.call("GET", first, headers={"If-None-Match": held}), {"If-Match": held}
    assert "groups" not in ok(current)
    for response in (
        tenant.call("PUT", first, user("renamed"), headers=stale),
        tenant.patch(first, op("add", "title", "Lead"), headers=stale),
        tenant.call("DELETE", first, headers=stale),
    ):
        assert current["ETag"] in refusal(response, 412)
    ok(tenant.call("DELETE", first, headers={"If-Match": current["ETag"]}), 204)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, "12a"),
        ({"filter": 'externalId eq "DEMO-USER-1"'}, ""),
        ({"filter": 'name.familyName sw "t" or not (active pr)'}, "2a"),
        ({"filter": 'groups.display eq "Demo users"'}, "12"),
        ({"filter": 'meta.created gt "2020-01-01T00:00:00Z"'}, "12a"),
        ({"sortBy": "userName"}, "a12"),
        ({"sortBy": "userName", "sortOrder": "descending", "startIndex": 2, "count": 1}, "1"),
        ({"startIndex": -5, "count": 10**30}, "12a"),
        ({"startIndex": 10**30}, ""),
        ({"count": 0}, ""),
    ],
)
def test_a_search_filters_sorts_and_pages_by_get_and_by_post(tenant, query, expected):
    tenant.add(user("a", externalId="a"))
    assert "".join(each[-1] for each in tenant.listed("externalId", **query)) == expected
    posted = tenant.call("POST", "/Users/.search", message("SearchRequest", **query))
    assert ok(posted) == tenant.get("/Users", **query)


def test_a_batch_resolves_its_references_in_any_order(tenant):
    report = user("report") | {ENTERPRISE: {"manager": {"value": "bulkId:boss"}}}
    batch = tenant.bulk(
        creation("team", group("Team", "bulkId:boss")),
        creation("report", report),
        creation("boss", user("boss")),
    )
    team, report, boss = (each["location"] for each in ok(batch)["Operations"])
    assert tenant.get(team.partition("/v2")[2])["members"][0]["$ref"] == boss
    assert tenant.get(report.partition("/v2")[2])[ENTERPRISE]["manager"]["$ref"] == boss


@pytest.mark.parametrize(
    ("members", "statuses", "added"),
    [({}, ["201", "409", "201"], ["a", "b"]), ({"failOnErrors": 1}, ["201", "409"], ["a"])],
)
def test_a_failure_in_a_batch_undoes_nothing(tenant, members, statuses, added):
    operations = [creation(str(n), user(name)) for n, name in enumerate("aAb")]
    results = ok(tenant.bulk(*operations, **members))["Operations"]
    assert [each["status"] for each in results] == statuses
    assert results[1]["response"]["scimType"] == "uniqueness"
    assert tenant.listed("userName")[2:] == added
