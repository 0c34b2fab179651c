"""What a what-if's lesson says has happened to the directory really has."""

from soup.services.scim.models import Directory


def stored(attribute):
    """Of each resource that has it, in the newest directory."""
    documents = Directory.objects.latest("pk").documents().values()
    return [each[attribute] for each in documents if attribute in each]


def test_a_removal_with_no_filter_empties_only_that_group(start):
    start("scim/group_membership", "removal_without_filter")
    assert [len(members) for members in stored("members")] == [2, 0]


def test_a_batch_that_fails_halfway_keeps_its_user_and_makes_no_group(start):
    run = start("scim/bulk_operations", "fails_halfway")
    assert run["exchanges"][-1]["response"]["status"] == 200
    assert (stored("userName")[2:], stored("displayName")) == (
        ["user1042@example.com"],
        ["Demo users"],
    )


def test_the_other_tenants_user_exists_and_stays_active(start):
    run = start("scim/user_lifecycle", "other_tenants_id")
    assert run["exchanges"][-1]["request"]["url"].endswith(stored("id")[0])
    assert stored("active") == [True, True]


def test_only_a_stale_body_undoes_the_suspension(start):
    for variant, active in [(None, False), ("stale_etag", False), ("stale_body", True)]:
        start("scim/conditional_update", variant, user="demo-user-2")
        assert stored("active") == [True, active]
