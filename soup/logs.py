import logging
import time
from typing import Any

MAX_LINE = 600


class OneLineFormatter(logging.Formatter):
    """Escapes line breaks and control characters, so that no text can pose as another event.

    A message, and each line of a traceback, may quote a request, and so is cut to length.
    """

    converter = staticmethod(time.gmtime)

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line if line.isprintable() else line.encode("unicode_escape").decode()

    def formatMessage(self, record: logging.LogRecord) -> str:
        return _cut(super().formatMessage(record))

    def formatException(self, ei: Any) -> str:
        return "\n".join(map(_cut, super().formatException(ei).split("\n")))


def _without_refusals_traceback(record: logging.LogRecord) -> bool:
    """Django logs one for a bad Host or form, though the fault is the request's."""
    if 400 <= getattr(record, "status_code", 0) < 500:
        record.exc_info = None
    return True


def configuration(loggers: dict[str, Any]) -> dict[str, Any]:
    """A LOGGING setting that sends warnings to stderr."""
    # No line shows these, and the logging HOWTO turns them off in this way.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "line": {
                "class": "soup.logs.OneLineFormatter",
                "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
                "datefmt": "%Y-%m-%dT%H:%M:%SZ",
            }
        },
        "handlers": {
            "stderr": {
                "class": "logging.StreamHandler",
                "formatter": "line",
                "filters": [_without_refusals_traceback],
            }
        },
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"django": {"handlers": [], "level": "WARNING"}, **loggers},
    }


def _cut(text: str) -> str:
    return text if len(text) <= MAX_LINE else f"{text[:MAX_LINE]}... ({len(text):,} characters)"
