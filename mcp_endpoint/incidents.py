"""An unexpected exception: the log gets its details, and the caller only a reference to them."""

import logging
import secrets

from django.db import InterfaceError, OperationalError

from mcp_endpoint.wire import errors
from mcp_endpoint.wire.errors import ProtocolError

logger = logging.getLogger("mcp_endpoint")


def is_outage(error: BaseException) -> bool:
    # SQLite raises OperationalError for a faulty query too, such as one on an unmigrated table.
    faulty_query = getattr(error.__cause__, "sqlite_errorname", None) == "SQLITE_ERROR"
    return isinstance(error, InterfaceError | OperationalError) and not faulty_query


def log_incident(error: BaseException, event: str) -> str:
    """Returns the reference."""
    reference = secrets.token_hex(6)
    if is_outage(error):
        # Every request fails this way during an outage, and a traceback would add nothing.
        cause = " ".join(str(error).split())
        logger.error("%s reference=%s database=%r", event, reference, cause)
    else:
        logger.error("%s reference=%s", event, reference, exc_info=error)
    return reference


def internal_error(error: BaseException, event: str = "Request failed") -> ProtocolError:
    reference = log_incident(error, event)
    database = is_outage(error)
    cause = "The database is unavailable. Try again shortly." if database else "Internal error."
    return ProtocolError(errors.INTERNAL, f"{cause} Reference: {reference}")
