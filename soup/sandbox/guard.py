"""What stands before each view of a service: its methods, its rate limit, and its refusals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.multipartparser import MultiPartParserError
from django.views.decorators.csrf import csrf_exempt

from mcp_endpoint.shared import View, retry_after
from soup.sandbox import cors, refusals
from soup.sandbox.refusals import Refusal


@dataclass(frozen=True)
class Guard:
    """Decorates a service's views. One that raises a Refusal is answered by `show`."""

    # Each service counts requests in a bucket of its own.
    bucket: str
    show: Callable[[HttpRequest, Refusal], HttpResponse]

    def endpoint(self, *methods: str) -> Callable[[View], View]:
        """A view for programs. It must read no cookie, since any origin may call it."""
        policy, guarded = cors.policy(*methods), self.page(*methods)
        return lambda view: csrf_exempt(policy.open_to_any_origin(guarded(view)))

    def page(self, *methods: str) -> Callable[[View], View]:
        """A view for people, which keeps Django's CSRF check."""

        def decorate(view: View) -> View:
            @wraps(view)
            def guarded(http: HttpRequest, **path: str) -> HttpResponseBase:
                try:
                    self._admit(http, methods)
                    response = view(http, **path)
                except Refusal as refusal:
                    response = self._refuse(http, refusal)
                except MultiPartParserError:
                    response = self._refuse(http, Refusal("body.form", "The form is damaged."))
                response["Cache-Control"] = "no-store"
                refusals.log(http, response)
                return response

            return guarded

        return decorate

    def _admit(self, http: HttpRequest, methods: Sequence[str]) -> None:
        if http.method not in methods:
            allowed = {"Allow": ", ".join(methods)}
            raise Refusal("method", f"Use {' or '.join(methods)}.", 405, allowed)
        if (wait := retry_after(http, self.bucket)) is not None:
            problem = f"Too many requests from this address. Try again in {wait} seconds."
            raise Refusal("rate", problem, 429, {"Retry-After": str(wait)})

    def _refuse(self, http: HttpRequest, refusal: Refusal) -> HttpResponse:
        refusals.note(http, refusal.check, refusal.description)
        response = self.show(http, refusal)
        for name, value in refusal.headers.items():
            response[name] = value
        return response
