"""What each released format stored still opens whole. The keys in it sign nothing else."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.deployment.clients import connect, sign_in
from tests.servers import serve

FORMATS = sorted((Path(__file__).parent / "stored").glob("format-?"))
FLOW = {"protocolId": "demo", "flowId": "till_ticket"}


@pytest.mark.parametrize("stored", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_database_and_its_export_open_whole(stored, tmp_path):
    with closing(sqlite3.connect(tmp_path / "soup.sqlite3")) as database:
        database.executescript((stored / "database.sql").read_text(encoding="utf-8"))

    with serve(tmp_path) as server, connect(server.url) as admin:
        first = server.call("describe_protocol_flow", **FLOW)["flow"]["steps"][0]
        assert (first["name"], first["requiredParameters"]) == ("Edited", ["grant_type"])
        assert "3 unchanged" in server.run("catalog_import", str(stored / "export"), "--dry-run")
        assert "oauth2" not in [each["id"] for each in server.call("list_protocols")["protocols"]]

        token = (stored / "token.jwt").read_text()
        assert server.call("decode_jwt", token=token)["signature"]["verified"]

        sign_in(admin)
        row = re.search(r"/admin/catalog/flow/\d+/", admin.get("/admin/catalog/flow/?q=till").text)
        oldest = re.findall(rf"{row[0]}history/\d+/", admin.get(f"{row[0]}history/").text)[-1]
        admin.post(oldest, data={"csrfmiddlewaretoken": admin.cookies["csrftoken"]})
        assert server.call("describe_protocol_flow", **FLOW)["flow"]["name"] == "Till ticket"
