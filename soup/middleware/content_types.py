"""Settles a request's Content-Type before Django reads it."""

import re
from wsgiref.types import WSGIEnvironment

_BOUNDARY = re.compile(r""";\s*boundary=(?:"[^";]{1,200}"|[^";]{1,200})""", re.IGNORECASE)


def drop_parameters(environ: WSGIEnvironment) -> None:
    """Keeps only a boundary. Django would try any codec that a charset names, and can fail."""
    if ";" in (given := environ.get("CONTENT_TYPE", "")):
        boundary = _BOUNDARY.search(given[:1024])
        environ["CONTENT_TYPE"] = given.partition(";")[0][:256] + (boundary[0] if boundary else "")
