"""The official conformance suite, against a stock project that has the suite's fixtures."""

import json
import subprocess

import pytest
import yaml

from tests.interop.prerequisites import HERE, npm_program
from tests.mcp_endpoint.processes import serve_project


def required(revision):
    path = HERE / f"node_modules/@modelcontextprotocol/conformance/requirements/{revision}.yaml"
    return yaml.safe_load(path.read_text())["server"]


# These need a session, in which the server sends requests and notifications of its own.
STATEFUL = ("elicitation", "sampling", "logging", "subscribe", "server-sse-")
SCENARIOS = {
    "2026-07-28": [
        *required("2026-07-28"),
        "json-schema-2020-12",
        "http-header-validation",
        "http-custom-header-server-validation",
    ],
    "2025-11-25": [
        *(name for name in required("2025-11-25") if not any(word in name for word in STATEFUL)),
        "json-schema-2020-12",
        "server-session-lifecycle",
    ],
}


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """A folder for each revision, from one run of all its scenarios. The stateful ones fail."""
    folder = tmp_path_factory.mktemp("conformance")
    with serve_project("wsgi") as url:
        for revision in SCENARIOS:
            # Without both options, it skips the header scenarios and runs others in the wrong era.
            chosen = ("--suite", "all", "--spec-version", revision, "-o", folder / revision)
            command = [*npm_program("conformance"), "server", "--url", url, *chosen]
            subprocess.run(command, stdin=subprocess.DEVNULL, timeout=300)
    return folder


@pytest.mark.parametrize(
    ("revision", "scenario"),
    [(revision, scenario) for revision, listed in SCENARIOS.items() for scenario in listed],
)
def test_scenario_has_no_failure_or_warning(revision, scenario, reports):
    (report,) = reports.glob(f"{revision}/server-{scenario}-????-??-??T*/checks.json")
    checks = json.loads(report.read_text())
    assert checks
    assert [check for check in checks if check["status"] in ("FAILURE", "WARNING")] == []
