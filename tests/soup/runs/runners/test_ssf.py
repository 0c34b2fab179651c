"""What a Shared Signals run must show, beyond the catalog's messages."""

import json

import pytest

from soup.sandbox.users import DEMO_USERS


def visits(run):
    """For each session, its user and the status of each request for the account."""
    sessions = {}
    for exchange in run["exchanges"]:
        request, response = exchange["request"], exchange["response"]
        if request["url"].endswith("/account"):
            user = json.loads(response["body"]).get("user")
            seen = sessions.setdefault(request["headers"]["Authorization"], (user, []))
            seen[1].append(response["status"])
    return list(sessions.values())


@pytest.mark.parametrize(("user", "other"), [tuple(DEMO_USERS), tuple(reversed(DEMO_USERS))])
@pytest.mark.parametrize(
    "flow",
    [
        "caep_session_revoked",
        "caep_credential_change",
        "risc_account_disabled",
        "risc_credential_compromise",
    ],
)
def test_the_request_that_worked_is_refused_and_the_other_user_goes_on(start, flow, user, other):
    (first_user, first), second, *_ = visits(start(f"ssf/{flow}", user=user))
    assert (first_user, first[:2]) == (user, [200, 401])
    assert second == (other, [200, 200])


def test_a_replay_gets_a_202_and_leaves_the_new_session_alone(start):
    run = start("ssf/caep_credential_change", "replayed_event")
    pushes = [each for each in run["exchanges"] if each["request"]["url"].endswith("/events")]
    assert pushes[0]["request"]["body"] == pushes[1]["request"]["body"]
    assert [each["response"]["status"] for each in pushes] == [202, 202]
    assert visits(run)[-1] == ("demo-user-1", [200, 200])
