"""The transmitter's endpoints, and the page that says how to call them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from soup.keys import keyring
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_json
from soup.sandbox.users import DEMO_USERS
from soup.services.ssf import event_types
from soup.services.ssf.addresses import address, issuer
from soup.services.ssf.errors import guard
from soup.services.ssf.models import EventStream
from soup.services.ssf.transmitter import events, polling, streams, subjects, subscribers
from soup.services.ssf.transmitter.streams import Json

_ENDPOINTS = ("configuration", "status", "add_subject", "remove_subject", "verification")


@require_safe
def index(http: HttpRequest) -> HttpResponse:
    context = {
        "issuer": issuer(),
        "endpoints": _endpoints(),
        "event_types": event_types.SUPPORTED.values(),
        "example": event_types.SESSION_REVOKED,
        "users": DEMO_USERS.values(),
        "long_poll_seconds": polling.LONG_POLL_SECONDS,
    }
    return render(http, "ssf/index.html", context)


@guard.endpoint("GET", "HEAD")
def metadata(http: HttpRequest) -> HttpResponse:
    return JsonResponse(
        {
            "spec_version": "1_0",
            "issuer": issuer(),
            "jwks_uri": address("jwks"),
            "delivery_methods_supported": streams.delivery_methods(http),
            **_endpoints(),
            "authorization_schemes": [{"spec_urn": "urn:ietf:rfc:6750"}],
            "default_subjects": "NONE",
        }
    )


@guard.endpoint("GET", "HEAD")
def jwks(http: HttpRequest) -> HttpResponse:
    return JsonResponse(keyring.jwks())


@guard.endpoint("POST")
def token(http: HttpRequest) -> HttpResponse:
    return JsonResponse(subscribers.register(http))


@guard.endpoint("GET", "POST", "PATCH", "PUT", "DELETE")
def configuration(http: HttpRequest) -> HttpResponse:
    if http.method in ("PATCH", "PUT"):
        with _changing(http) as (stream, body):
            streams.update(http, stream, body)
        return JsonResponse(streams.configuration(stream))
    subscriber = subscribers.authenticate(http)
    if http.method == "POST":
        body = read_json(http)
        with subscribers.locked(subscriber):
            stream = streams.create(http, subscriber, body)
        return JsonResponse(streams.configuration(stream), status=201)
    if http.method == "GET" and "stream_id" not in http.GET:
        owned = subscriber.streams.order_by("pk")
        return JsonResponse([streams.configuration(each) for each in owned], safe=False)
    stream = streams.find(subscriber, http.GET.get("stream_id"))
    if http.method == "GET":
        return JsonResponse(streams.configuration(stream))
    stream.delete()
    return HttpResponse(status=204)


@guard.endpoint("GET", "POST")
def status(http: HttpRequest) -> HttpResponse:
    if http.method == "GET":
        stream = streams.find(subscribers.authenticate(http), http.GET.get("stream_id"))
    else:
        with _changing(http) as (stream, body):
            streams.set_status(stream, body)
    return JsonResponse(streams.status(stream))


@guard.endpoint("POST")
def add_subject(http: HttpRequest) -> HttpResponse:
    with _changing(http) as (stream, body):
        subjects.add(stream, body)
    return HttpResponse(content_type="text/plain")


@guard.endpoint("POST")
def remove_subject(http: HttpRequest) -> HttpResponse:
    with _changing(http) as (stream, body):
        subjects.remove(stream, body)
    return HttpResponse(status=204)


@guard.endpoint("POST")
def verification(http: HttpRequest) -> HttpResponse:
    with _changing(http) as (stream, body):
        events.verify(http, stream, body)
    return HttpResponse(status=204)


@guard.endpoint("POST")
def emit(http: HttpRequest) -> HttpResponse:
    subscriber, body = subscribers.authenticate(http), read_json(http)
    with subscribers.locked(subscriber):
        return JsonResponse(events.emit(http, subscriber, body))


@guard.endpoint("POST")
def poll(http: HttpRequest, stream_id: str) -> HttpResponse:
    stream = streams.find(subscribers.authenticate(http), stream_id)
    return JsonResponse(polling.poll(stream, read_json(http)))


@guard.endpoint("GET", "HEAD", "POST", "PATCH", "PUT", "DELETE")
def unknown(http: HttpRequest) -> HttpResponse:
    problem = f"There is no such endpoint. None ends in a slash, and {address('index')} lists them."
    raise Refusal("endpoint.unknown", problem, 404)


def _endpoints() -> dict[str, str]:
    return {f"{name}_endpoint": address(name) for name in _ENDPOINTS}


@contextmanager
def _changing(http: HttpRequest) -> Iterator[tuple[EventStream, Json]]:
    """The stream that the body names. The body is read first, so a slow upload holds no lock."""
    subscriber, body = subscribers.authenticate(http), read_json(http)
    with subscribers.locked(subscriber):
        yield streams.find(subscriber, body.get("stream_id")), body
