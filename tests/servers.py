"""Starts real `soup serve` processes on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

MODERN = "2026-07-28"
SOUP = (sys.executable, "-m", "soup")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(data_dir, **variables):
    """This process's environment, less whatever would configure the site."""
    ours = ("SHOWCASE_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"SHOWCASE_DATA_DIR": str(data_dir)} | variables


def soup(data_dir, *arguments, **variables):
    """Runs a command, which may fail."""
    variables = environment(data_dir, **variables)
    command = [*SOUP, *map(str, arguments)]
    return subprocess.run(command, env=variables, capture_output=True, text=True)


def wait_until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@contextmanager
def listening(command, port, **options):
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)

    def accepts():
        assert process.poll() is None, f"{command} exited"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(accepts, command)
        yield process
    finally:
        process.terminate()
        process.wait()


def tool_request(name, arguments):
    """The body and headers of a modern tools/call."""
    meta = {
        "io.modelcontextprotocol/protocolVersion": MODERN,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    params = {"name": name, "arguments": arguments, "_meta": meta}
    headers = {"MCP-Protocol-Version": MODERN, "Mcp-Method": "tools/call", "Mcp-Name": name}
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}, headers


@dataclass(frozen=True, eq=False)
class Server:
    url: str
    port: int
    env: dict
    process: subprocess.Popen
    log_path: Path

    @property
    def log(self):
        return self.log_path.read_text()

    def is_up(self):
        assert self.process.poll() is None, f"the server exited:\n{self.log}"
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz").status_code == 200
        return False

    def run(self, *arguments, **variables):
        """Runs a `soup` command on this server's data, and returns what it printed."""
        env = {"SHOWCASE_BASE_URL": self.url} | self.env | variables
        done = subprocess.run([*SOUP, *arguments], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def create_admin(self, name, password):
        options = ("--noinput", "--username", name, "--email", f"{name}@example.com")
        self.run("createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=password)

    def call(self, tool, **arguments):
        """The structured result of a tool call."""
        body, headers = tool_request(tool, arguments)
        reply = httpx.post(f"{self.url}/mcp", json=body, headers=headers, timeout=30).json()
        assert "structuredContent" in reply.get("result", {}), reply
        return reply["result"]["structuredContent"]

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def serve(data_dir=None, *, port=None, options=(), wait=True, command=SOUP, **variables):
    """A running site, on a new data directory unless one is given. `variables` configure it."""
    with tempfile.TemporaryDirectory(prefix="soup-server-") as scratch:
        port = port or free_port()
        env = environment(data_dir or Path(scratch, "data"), **variables)
        log_path = Path(scratch, "log")
        with log_path.open("w") as log:
            process = subprocess.Popen(
                [*command, "serve", "--port", str(port), *options],
                env=env,
                cwd=scratch,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        server = Server(f"http://localhost:{port}", port, env, process, log_path)
        try:
            if wait:
                wait_until(server.is_up, "the server")
            yield server
        finally:
            server.kill()


def url_of_database(settings):
    """DATABASE_URL for one of Django's connections."""
    if settings["ENGINE"].endswith("sqlite3"):
        return f"sqlite:///{settings['NAME']}"
    return "postgresql://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format_map(settings)
