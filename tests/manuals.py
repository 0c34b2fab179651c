"""Follows a page of the manual in a folder, as its reader would."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.mcp_endpoint.processes import project_environment


def blocks(page):
    """Each fenced block's language and text."""
    return re.findall(r"^```(\w+)\n(.*?)^```", page, re.S | re.M)


@dataclass
class Reader:
    folder: Path
    # How many commands have printed what the page shows.
    compared: int = 0

    def __post_init__(self):
        self.env = project_environment(PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
        del self.env["DJANGO_SETTINGS_MODULE"]

    def run(self, script):
        shell = ["sh", "-ec", script]
        done = subprocess.run(shell, cwd=self.folder, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, f"{script}\n{done.stdout}{done.stderr}"
        return done.stdout

    def follow(self, language, text):
        if language in ("python", "yaml"):
            with (self.folder / text.splitlines()[0].removeprefix("# ")).open("a") as file:
                file.write(text)
        elif language == "sh":
            self.run(text)
        elif language == "console":
            steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.M)
            # They share a shell, since one may set a variable for the next.
            printed = self.run("".join(f"{command}\nprintf '\\0'\n" for command, _ in steps))
            for (command, shown), output in zip(steps, printed.split("\0")[:-1], strict=True):
                assert output == shown, f"{command}\nprinted {output!r}, not {shown!r}"
                self.compared += 1
