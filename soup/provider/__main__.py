"""The process behind `soup.testing.Provider`. Its arguments are a port and any config file."""

import os
import sys
from pathlib import Path
from threading import Thread

from django.core.management import CommandError

from soup.provider import startup


def _stop_with_parent() -> None:
    """The pipe closes however the parent ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    Thread(target=_stop_with_parent, daemon=True).start()
    port, *config = sys.argv[1:]
    try:
        server = startup.listen("127.0.0.1", int(port), Path(*config) if config else None)
    except CommandError as error:
        print(error)
    else:
        print(server.url, flush=True)
        server.run()
