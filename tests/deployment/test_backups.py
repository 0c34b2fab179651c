"""Runs the backup and restore commands that docs/deployment.md gives."""

import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import httpx

from tests.catalog.samples import SAMPLE
from tests.servers import serve

GUIDE = Path(__file__).parents[2] / "docs/deployment.md"


def follow(command, server, folder):
    env = server.env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(command, shell=True, env=env, cwd=folder, umask=0o022).returncode


def test_a_backup_is_private_and_restores_the_catalog_and_the_keys(migrated, tmp_path):
    kind = "PostgreSQL" if migrated else "SQLite"
    back_up, restore = re.search(rf"\| {kind} \| `(.+)` \| `(.+)` \|", GUIDE.read_text()).groups()
    backup = tmp_path / "soup.bak"
    (tmp_path / "sample.yaml").write_text(SAMPLE)

    def state(server):
        listed = server.call("list_protocols")["protocols"]
        return [each["id"] for each in listed], httpx.get(f"{server.url}/idp/jwks.json").json()

    with serve(tmp_path, **migrated) as server:
        server.run("catalog_import", str(tmp_path / "sample.yaml"))
        before = state(server)
        backup.touch(0o644)
        assert follow(back_up, server, tmp_path) == 0
        assert stat.S_IMODE(backup.stat().st_mode) == 0o600
        server.run("catalog_import", "--builtin", "--replace")
        server.run("rotate_keys")
        after = state(server)
        assert all(now != then for now, then in zip(after, before, strict=True))

        whole = backup.read_bytes()
        backup.unlink()
        assert follow(restore, server, tmp_path) != 0
        backup.write_bytes(whole[: len(whole) // 2])
        assert follow(restore, server, tmp_path) != 0
        assert state(server) == after
        backup.write_bytes(whole)
    assert follow(restore, server, tmp_path) == 0
    with serve(tmp_path, **migrated) as server:
        assert state(server) == before
