"""Each distribution, installed in an empty environment."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.deployment.clients import connect
from tests.servers import free_port, listening, serve

ROOT = Path(__file__).parents[2]
ALONE = """
SECRET_KEY = "only-for-tests"
INSTALLED_APPS = ["mcp_endpoint", "tests.mcp_endpoint.project.everything"]
ROOT_URLCONF = "mcp_endpoint.urls"
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_does_the_main_job_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)

    installed = serve(tmp_path / "data", command=[tmp_path / "env/bin/soup"], PYTHONPATH="")
    with installed as server, connect(server.url) as client:
        flow = server.call("describe_protocol_flow", protocolId="oauth2", flowId="dpop")["flow"]
        recorded = client.post("/api/runs/", json={"protocolId": "oauth2", "flowId": "dpop"}).json()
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
    run(sys.executable, "-m", "venv", programs.parent)
    wanted = folder if source == "folder" else url
    run(programs / "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", wanted)

    listed = run(programs / "pip", "freeze").lower()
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
