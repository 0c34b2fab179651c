"""Runs a folder of black-box checks against the site in each of its modes."""

import subprocess
import sys
from pathlib import Path

from tests.servers import serve

MODES = [
    ({}, ["wire.py", "tokens.py", "citations.py", "search.py", "messages.py"]),
    ({"SHOWCASE_MCP_VERSIONS": "2026-07-28"}, ["wire.py --mode modern-only"]),
    ({"SHOWCASE_MCP_REQUIRE_HEADERS": "false"}, ["wire.py --mode lenient"]),
]

for variables, checks in MODES:
    with serve(**variables) as server:
        for check in checks:
            print(check, flush=True)
            script, *options = check.split()
            command = [sys.executable, "-B", Path(sys.argv[1], script), server.url, *options]
            subprocess.run(command, check=True)
