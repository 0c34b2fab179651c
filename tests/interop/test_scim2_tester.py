"""scim2-tester against a directory of the SCIM service, over a real socket."""

import httpx2
from scim2_client.engines.httpx2 import SyncSCIMClient
from scim2_tester import Status, check_server


def test_every_check_of_scim2_tester_passes(site):
    made = httpx2.post(f"{site.url}/scim/directories").json()
    headers = {"Authorization": f"Bearer {made['token']}"}
    with httpx2.Client(base_url=made["baseUrl"], headers=headers, timeout=30) as http:
        results = check_server(SyncSCIMClient(http), seed=1)
    assert [(r.title, r.reason) for r in results if r.status is not Status.SUCCESS] == []
    assert {result.resource_type for result in results} == {None, "User", "Group"}
