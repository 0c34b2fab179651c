"""granian, set up as `soup serve` runs it."""

import multiprocessing
import os
import signal
import socket
import time
from threading import Thread
from wsgiref.types import WSGIApplication

from django.utils.module_loading import import_string
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

APPLICATION = "soup.wsgi.application"
# An upload that stalls holds a thread, so there are more than the work itself needs.
THREADS = 32
SHUTDOWN_SECONDS = 30


class Server(MPServer):
    def __init__(self, address: str, port: int, workers: int) -> None:
        super().__init__(
            APPLICATION,
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=workers,
            blocking_threads=THREADS,
            respawn_failed_workers=True,
            workers_kill_timeout=SHUTDOWN_SECONDS,
            # Its own handler writes to stdout. This sends its errors to the site's log.
            log_level=LogLevels.error,
            log_dictconfig={"loggers": {"_granian": {"handlers": [], "propagate": True}}},
        )

    def run(self) -> None:
        self.serve(target_loader=_start_worker, wrap_loader=False)

    def shutdown(self, exit_code: int = 0) -> None:
        # A busy worker can miss the one SIGTERM that it is sent, and serve on until it is killed.
        Thread(target=self._remind_workers, daemon=True).start()
        super().shutdown(exit_code)  # type: ignore[no-untyped-call]

    def _remind_workers(self) -> None:
        while self.wrks:
            time.sleep(0.2)
            for worker in self.wrks:
                worker.terminate()


def _start_worker() -> WSGIApplication:
    Thread(target=_stop_with_parent, daemon=True).start()
    application: WSGIApplication = import_string(APPLICATION)
    return application


def _stop_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        for _ in range(SHUTDOWN_SECONDS * 5):
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(0.2)


def free_address(host: str, port: int) -> str:
    """The host's IP address, or OSError. granian would share a port with another granian."""
    family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    socket.create_server((host, port), family=family).close()
    return str(address[0])
