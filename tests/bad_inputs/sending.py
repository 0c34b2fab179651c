"""Sends bytes that an HTTP client would refuse to, and judges the answer and the log."""

import re
import socket
import time
from contextlib import suppress
from http.client import HTTPException, HTTPResponse
from typing import NamedTuple

from soup.provider.faults import DESCRIPTION
from tests.bad_inputs.spoiling import raw

_BROKEN = re.compile(rb'"code": ?-32603|Reference: [0-9a-f]{12}|client broke down')
_LOGGED = re.compile(r".*(?:Traceback \(most recent|panicked at).*")


class Answer(NamedTuple):
    # 0 if there was none.
    status: int
    headers: list
    body: bytes
    seconds: float
    fault: str


def written(method, target, headers, body):
    """A line break in a header would start another request, and so is left out."""
    headers = [pair for pair in headers if pair[0] != "Content-Length"]
    lines = [f"{method} {target} HTTP/1.1", *map(": ".join, headers)]
    lines += [f"Content-Length: {len(body)}", "", ""]
    return raw("\r\n".join(re.sub("[\r\n]", "", line) for line in lines)) + body


def fault(status, body, log):
    if logged := _LOGGED.search(log):
        return logged[0]
    if status >= 500 and DESCRIPTION.encode() not in body:
        return f"HTTP {status}"
    return "An internal error" if _BROKEN.search(body) else ""


class Connection:
    def __init__(self, port, log, timeout):
        self.port, self.log, self.timeout, self.socket = port, log, timeout, None

    def send(self, message):
        start = time.monotonic()
        try:
            status, headers, body = self._exchange(message)
            problem = fault(status, body, self.log.read())
        except (OSError, HTTPException) as error:
            status, headers, body, problem = 0, [], b"", f"No answer: {error!r}"
        # A server may close the connection of a request that it refused unread.
        if problem or (status >= 400 and len(message) > 8000):
            self.close()
        return Answer(status, headers, body, time.monotonic() - start, problem)

    def _exchange(self, message):
        if self.socket:
            # It may have been idle for too long.
            with suppress(ConnectionError):
                return self._ask(message)
            self.close()
        self.socket = socket.create_connection(("127.0.0.1", self.port), self.timeout)
        return self._ask(message)

    def _ask(self, message):
        with suppress(ConnectionError):
            self.socket.sendall(message)
        with HTTPResponse(self.socket, method=message.split(b" ", 1)[0].decode()) as response:
            response.begin()
            answer = response.status, response.getheaders(), response.read()
        if response.will_close:
            self.close()
        return answer

    def close(self):
        if self.socket:
            self.socket.close()
        self.socket = None
