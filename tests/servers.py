"""Starts real `soup serve` processes on loopback."""

import fcntl
import os
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from tests import databases

MODERN = "2026-07-28"
# httpx would load every root certificate for each request, and these servers speak plain http.
NO_ROOTS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
SOUP = (sys.executable, "-m", "soup")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(data_dir, **variables):
    """This process's environment, with the site at its defaults on the database under test."""
    ours = ("SHOWCASE_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    if databases.IS_POSTGRESQL and "DATABASE_URL" not in variables:
        variables["DATABASE_URL"] = databases.url(data_dir)
    return inherited | {"SHOWCASE_DATA_DIR": str(data_dir)} | variables


def soup(data_dir, *arguments, **variables):
    """Runs a command, which may fail."""
    variables = environment(data_dir, **variables)
    command = [*SOUP, *map(str, arguments)]
    return subprocess.run(command, env=variables, capture_output=True, text=True)


def install(data_dir):
    """Gives it a migrated database, which is a copy of one that a test run makes once."""
    template = databases.SHARED / "template"
    with (databases.SHARED / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (template / "ready").exists():
            done = soup(template, "migrate")
            assert done.returncode == 0, done.stderr
            (template / "ready").touch()
        databases.copy(template, data_dir)
    return data_dir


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
            return httpx.get(f"{self.url}/healthz", verify=NO_ROOTS).status_code == 200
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
        options = {"json": body, "headers": headers, "timeout": 30, "verify": NO_ROOTS}
        reply = httpx.post(f"{self.url}/mcp", **options).json()
        assert "structuredContent" in reply.get("result", {}), reply
        return reply["result"]["structuredContent"]

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def serve(data_dir=None, *, port=None, options=(), wait=True, command=SOUP, **variables):
    """A running site, which `variables` configure. Without a database, it gets a migrated one."""
    with tempfile.TemporaryDirectory(prefix="soup-server-") as scratch:
        port = port or free_port()
        if data_dir is None:
            data_dir = Path(scratch, "data")
            if "DATABASE_URL" not in variables:
                install(data_dir)
        env = environment(data_dir, **variables)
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
