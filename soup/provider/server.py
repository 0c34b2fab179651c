"""Listens with waitress, which unlike granian needs no second process and can take any free port.

One thread runs Django, so the issuers and the database in its memory need no locks.
"""

import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

import waitress
from django.apps import apps
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.core.management import CommandError
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from whitenoise import WhiteNoise

from soup.middleware.content_types import drop_parameters
from soup.provider import config_file, tenants
from soup.provider.controls import MAX_BYTES
from soup.provider.outbox import OUTBOX, Outbox

# A thread waits while its request's logout tokens are delivered.
THREADS = 32


class Listener:
    def __init__(self, host: str, port: int, config: Path | None) -> None:
        # Otherwise one gives a traceback, and a container's first process ignores the other.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit())
        tenants.configured.update(config_file.read(config) if config else {})
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, port), family=family)
        except (OSError, OverflowError, UnicodeError) as error:
            raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
        address, self.port = self._socket.getsockname()[:2]
        self.is_loopback = ip_address(address).is_loopback
        named = "localhost" if ip_address(address).is_unspecified else host
        self.url = (
            f"http://[{named}]:{self.port}" if ":" in named else f"http://{named}:{self.port}"
        )
        self.first_issuer = tenants.first_name()

    @property
    def example(self) -> str:
        issuer = f"{self.url}/{self.first_issuer}"
        if tenants.find(self.first_issuer).controls.clients is None:
            return f"curl -u my-app:any-secret '{issuer}/token' -d grant_type=client_credentials"
        return f"""curl '{issuer}/control/token' -d '{{"sub": "ada", "aud": "my-api"}}'"""

    def run(self) -> None:
        only_thread = ThreadPoolExecutor(1, initializer=_create_tables)
        application = WhiteNoise(partial(_application, only_thread, _Handler()))
        for folder in settings.STATICFILES_DIRS:
            application.add_files(folder, settings.STATIC_URL)
        waitress.serve(
            application,
            sockets=[self._socket],
            threads=THREADS,
            connection_limit=1000,
            asyncore_use_poll=True,
            max_request_body_size=2 * MAX_BYTES,
            max_request_header_size=64 * 1024,
        )


class _Request(WSGIRequest):
    def get_host(self) -> str:
        """Django's refuses the underscore that a container's name may have."""
        return str(self.META.get("HTTP_HOST", ""))


class _Handler(WSGIHandler):
    request_class = _Request

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        """waitress would send a body to HEAD, which a client takes for its next response."""
        response = super().get_response(request)
        if request.method == "HEAD" and isinstance(response, HttpResponse):
            response["Content-Length"], response.content = len(response.content), b""
        return response


def _create_tables() -> None:
    """Several times quicker than migrating."""
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)


def _application(
    only_thread: ThreadPoolExecutor,
    django: WSGIHandler,
    environ: WSGIEnvironment,
    start_response: StartResponse,
) -> list[bytes]:
    def answer() -> bytes:
        with closing(django(environ, start_response)) as response:
            return b"".join(response)

    drop_parameters(environ)
    environ[OUTBOX] = outbox = Outbox()
    body = only_thread.submit(answer).result()
    outbox.deliver()
    return [body]
