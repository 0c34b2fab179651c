"""Two instances on PostgreSQL and Redis, behind nginx as docs/deployment.md configures it."""

import os
import re
import secrets
import ssl
import subprocess
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from ipaddress import ip_address
from multiprocessing import get_context
from pathlib import Path

import django
import httpx

from tests import services
from tests.deployment.clients import PASSWORD, connect
from tests.servers import NO_ROOTS, Server, free_port, listening, serve, wait_until

GUIDE = Path(__file__).parents[2] / "docs/deployment.md"
LIMIT = 20


class _PastTheProxy(httpx.HTTPTransport):
    def __init__(self, port, address):
        super().__init__(verify=NO_ROOTS, local_address=address)
        self.port = port

    def handle_request(self, request):
        url = request.url.copy_with(scheme="http", port=self.port)
        plain = httpx.Request(request.method, url, headers=request.headers, content=request.read())
        plain.extensions = request.extensions
        return super().handle_request(plain)


@dataclass(frozen=True)
class Doors:
    """What a process needs to reach the cluster."""

    certificate: Path
    ports: list[int]
    logs: list[Path]

    def transport(self, instance=None):
        """To the proxy, or else to one instance. Each has an address and rate limits of its own."""
        address = str(ip_address("127.1.0.1") + secrets.randbelow(2**23))
        if instance is not None:
            return _PastTheProxy(self.ports[instance], address)
        trust = ssl.create_default_context(cafile=self.certificate)
        return httpx.HTTPTransport(verify=trust, local_address=address)


@dataclass(frozen=True)
class Cluster:
    instances: list[Server]
    doors: Doors
    # A process that has the instances' settings.
    process: ProcessPoolExecutor

    @property
    def variables(self):
        return self.instances[0].env

    def client(self, instance=None):
        transport = self.doors.transport(instance)
        return connect(self.variables["SHOWCASE_BASE_URL"], transport=transport)

    def outside(self, function, *arguments):
        return self.process.submit(function, self.doors, *arguments).result()


def nginx_command(folder, instances, port):
    site = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    local = {
        "127.0.0.1:8001": f"127.0.0.1:{instances[0].port}",
        "127.0.0.1:8002": f"127.0.0.1:{instances[1].port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl": str(folder),
    }
    for documented, here in local.items():
        site = site.replace(documented, here)
    buffers = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log off; {buffers} add_header X-Instance $upstream_addr always; {site} }}"
    )
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out soup.crt"
    openssl = [services.program("openssl", "openssl"), *certificate.split(), "-keyout", "soup.key"]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    return [services.program("nginx", "nginx-light"), "-e", "stderr", "-c", folder / "nginx.conf"]


def _configure(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="soup.settings")
    django.setup()


@contextmanager
def running(database_url, folder):
    port = free_port()
    with ExitStack() as stack:
        variables = {
            "DATABASE_URL": database_url,
            "REDIS_URL": stack.enter_context(services.redis(free_port())),
            "SHOWCASE_BASE_URL": f"https://localhost:{port}",
            "SHOWCASE_SECRET_KEY": "shared by the two instances of this test, and no others",
            "SHOWCASE_TRUSTED_PROXIES": "1",
            "SHOWCASE_RATE_LIMIT": f"{LIMIT}/hour",
        }
        instances = [stack.enter_context(serve(wait=False, **variables)) for _ in range(2)]
        for instance in instances:
            wait_until(instance.is_up, "an instance")
        instances[0].create_admin("admin", PASSWORD)
        stack.enter_context(listening(nginx_command(folder, instances, port), port))
        ports, logs = [each.port for each in instances], [each.log_path for each in instances]
        with ProcessPoolExecutor(
            1, get_context("spawn"), _configure, [instances[0].env]
        ) as process:
            yield Cluster(instances, Doors(folder / "soup.crt", ports, logs), process)
