"""Each distribution, installed in an empty environment."""

import re
import shutil
import subprocess
import sys
import venv
from functools import partial
from pathlib import Path

import pytest

from tests.deployment.clients import connect, run_flow
from tests.servers import free_port, listening, serve
from tests.soup.runs.wire import FLOWS

ROOT = Path(__file__).parents[2]
INSTALL = ("install", "--no-compile", "-c", ROOT / "constraints.txt")
ALONE = """
SECRET_KEY = "only-for-tests"
INSTALLED_APPS = ["mcp_endpoint", "tests.mcp_endpoint.project.everything"]
ROOT_URLCONF = "mcp_endpoint.urls"
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip_for(folder):
    """Makes an empty environment, and gives a pip for it. Installing pip there is slow."""
    venv.create(folder, symlinks=True)
    return partial(run, sys.executable, "-m", "pip", "--python", folder)


def test_the_wheel_does_the_main_job_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    pip_for(tmp_path / "env")(*INSTALL, wheel)

    installed = serve(tmp_path / "data", command=[tmp_path / "env/bin/soup"], PYTHONPATH="")
    with installed as server, connect(server.url) as client:
        flow = server.call("describe_protocol_flow", protocolId="oauth2", flowId="dpop")["flow"]
        # A service imports its libraries only when it is called, so only a run would miss one.
        runs = {id: run_flow(client, id).json() for id in FLOWS}
        assert [id for id in runs if runs[id]["outcome"] != "completed"] == []
        recorded = runs["oauth2/dpop"]
        token = next(t["value"] for t in recorded["tokens"] if t["name"] == "access_token")
        assert server.call("decode_jwt", token=token)["signature"]["verified"]
        for url in (
            flow["url"],
            recorded["url"],
            "/agents/",
            "/idp/",
            "/admin/login/",
            "/api/docs/",
        ):
            files = re.findall(r'"(/static/[^"]+)"', client.get(url).raise_for_status().text)
            assert {client.get(file).status_code for file in files} == {200}

    port = free_port()
    command = [tmp_path / "env/bin/soup", "provider", "--port", str(port)]
    with listening(command, port, cwd=tmp_path), connect(f"http://localhost:{port}") as client:
        files = re.findall(r'"(/_static/[^"]+)"', client.get("/shop/").raise_for_status().text)
        assert {client.get(file).status_code for file in files} == {200}


@pytest.mark.parametrize("source", ["folder", "git"])
def test_the_endpoint_installs_alone_and_serves_a_stock_project(source, tmp_path):
    folder = shutil.copytree(ROOT / "mcp_endpoint", tmp_path / "repository/mcp_endpoint")
    author = ("-c", "user.name=tests", "-c", "user.email=tests@example.com")
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Add the app"]):
        run("git", "-C", folder.parent, *command)
    url = f"git+{folder.parent.as_uri()}#subdirectory=mcp_endpoint"
    programs = tmp_path / "env/bin"
    pip = pip_for(programs.parent)
    pip(*INSTALL, folder if source == "folder" else url)

    listed = pip("freeze").lower()
    assert "django-mcp-endpoint" in listed
    assert [name for name in ("soup", "redis", "granian", "authlib") if name in listed] == []
    shutil.copytree(ROOT / "tests/mcp_endpoint/project", tmp_path / "tests/mcp_endpoint/project")
    (tmp_path / "alone.py").write_text(ALONE)
    django = (
        programs / "django-admin",
        "mcp_tools",
        "--pythonpath",
        tmp_path,
        "--settings",
        "alone",
    )
    assert '"price": 2.0' in run(*django, "quote", 'parcel={"kilograms": 2}', cwd=tmp_path)
