"""Bounds what a chunked body may cost. The server pays for each chunk, and does not count them."""

import time
from wsgiref.types import InputStream

# Enough for a megabyte in chunks of 1 KiB, or for 8 MiB in those of any real client.
MAX_CPU_SECONDS = 0.05
# A read cannot be interrupted, and this many chunks of one byte are still affordable.
_SLICE = 1024


class TooManyChunks(OSError):
    def __init__(self) -> None:
        super().__init__("The body is in too many small chunks. Send it with a Content-Length.")


class ChunkedBody:
    def __init__(self, stream: InputStream) -> None:
        self._stream, self._spent = stream, 0.0

    def read(self, size: int) -> bytes:
        body, started = bytearray(), time.thread_time() - self._spent
        while len(body) < size:
            if self._spent > MAX_CPU_SECONDS:
                raise TooManyChunks
            piece = self._stream.read(min(size - len(body), _SLICE))
            self._spent = time.thread_time() - started
            if not piece:
                break
            body += piece
        return bytes(body)

    def readline(self, size: int) -> bytes:
        return self._stream.readline(size)
