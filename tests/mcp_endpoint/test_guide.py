"""Follows docs/mcp-endpoint.md in an empty folder, and holds the reference to the code."""

import re
import sys
from contextlib import ExitStack
from dataclasses import fields

import pytest

import mcp_endpoint
from mcp_endpoint import testing
from mcp_endpoint.conf import Config
from tests.manuals import Reader, blocks
from tests.mcp_endpoint.processes import ROOT, listening
from tests.servers import free_port

GUIDE = (ROOT / "docs/mcp-endpoint.md").read_text()
REFERENCE = (ROOT / "docs/mcp-endpoint-reference.md").read_text()


@pytest.mark.slow
def test_guide_leads_from_startproject_to_a_connected_client(tmp_path):
    reader, port = Reader(tmp_path), free_port()
    with ExitStack() as running:
        for language, text in blocks(GUIDE.replace(":8000", f":{port}")):
            reader.follow(language, text)
            if text.startswith("# client.py"):
                server = [sys.executable, "manage.py", "runserver", "--noreload", str(port)]
                running.enter_context(listening(server, port, cwd=tmp_path, env=reader.env))
    assert reader.compared == GUIDE.count("\n$ ")


def test_first_tool_is_five_lines():
    first = GUIDE.partition("# shop/mcp_tools.py\n")[2].partition("```")[0]
    assert len([line for line in first.splitlines() if line]) == 5


def test_every_public_name_and_setting_is_documented():
    public = GUIDE.partition("## What is public")[2]
    assert [
        name for name in mcp_endpoint.__all__ + testing.__all__ if f"`{name}`" not in public
    ] == []
    documented = re.findall(r"^\| `([A-Z_]+)` \|", REFERENCE, re.M)
    assert documented == [field.name.upper() for field in fields(Config)]
