"""What each released format stored still opens whole. The keys in it sign nothing else."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from catalog import records
from tests.deployment.clients import connect, sign_in
from tests.servers import serve

STORED = Path(__file__).parent / "stored"
FLOW = {"protocolId": "demo", "flowId": "till_ticket"}
# How many each format's export holds.
RECORDS = {1: 3, 2: 6}
LATER = [pytest.param(format, marks=pytest.mark.slow) for format in range(2, records.FORMAT + 1)]


@pytest.mark.parametrize("format", [1, *LATER])
def test_a_stored_database_and_its_export_open_whole(format, tmp_path):
    stored = STORED / f"format-{format}"
    with closing(sqlite3.connect(tmp_path / "soup.sqlite3")) as database:
        database.executescript((stored / "database.sql").read_text(encoding="utf-8"))

    with serve(tmp_path) as server, connect(server.url) as admin:
        first = server.call("describe_protocol_flow", **FLOW)["flow"]["steps"][0]
        assert (first["name"], first["requiredParameters"]) == ("Edited", ["grant_type"])
        report = server.run("catalog_import", str(stored / "export"), "--dry-run")
        assert f"{RECORDS[format]} unchanged" in report
        assert "oauth2" not in [each["id"] for each in server.call("list_protocols")["protocols"]]

        token = (stored / "token.jwt").read_text()
        assert server.call("decode_jwt", token=token)["signature"]["verified"]

        sign_in(admin)
        row = re.search(r"/admin/catalog/flow/\d+/", admin.get("/admin/catalog/flow/?q=till").text)
        oldest = re.findall(rf"{row[0]}history/\d+/", admin.get(f"{row[0]}history/").text)[-1]
        admin.post(oldest, data={"csrfmiddlewaretoken": admin.cookies["csrftoken"]})
        assert server.call("describe_protocol_flow", **FLOW)["flow"]["name"] == "Till ticket"
