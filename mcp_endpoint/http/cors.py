"""The CORS headers of a response, and the answer to a preflight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase

View = Callable[..., HttpResponseBase]


@dataclass(frozen=True, kw_only=True)
class CorsPolicy:
    methods: Sequence[str] = ()
    # The headers that a page may send, and those of the response that it may read.
    allowed: Sequence[str] = ()
    exposed: Sequence[str]
    max_age: int = 3600
    # Whether every response says what is allowed, and not only the answer to a preflight.
    always_allows: bool = False

    def headers(self, origin: str = "*") -> dict[str, str]:
        return {
            "Access-Control-Allow-Origin": origin,
            "Access-Control-Expose-Headers": ", ".join(self.exposed),
            **({} if origin == "*" else {"Vary": "Origin"}),
            **(self._allows() if self.always_allows else {}),
        }

    def preflight(self) -> dict[str, str]:
        """What the answer to a preflight has besides."""
        return self._allows() | {"Access-Control-Max-Age": str(self.max_age)}

    def open_to_any_origin(self, view: View) -> View:
        """Only for a view that reads no cookie."""

        @wraps(view)
        def opened(request: HttpRequest, **captured: Any) -> HttpResponseBase:
            if request.method == "OPTIONS":
                return HttpResponse(status=204, headers=self.headers() | self.preflight())
            response = view(request, **captured)
            for name, value in self.headers().items():
                response[name] = value
            return response

        return opened

    def _allows(self) -> dict[str, str]:
        return {
            "Access-Control-Allow-Methods": ", ".join(self.methods),
            "Access-Control-Allow-Headers": ", ".join(self.allowed),
        }
