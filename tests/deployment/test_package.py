"""The wheel, built from the sdist and installed in an empty environment."""

import re
import subprocess
import sys
from pathlib import Path

from tests.deployment.clients import connect
from tests.servers import serve

ROOT = Path(__file__).parents[2]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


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
