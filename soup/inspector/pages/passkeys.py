"""The report on a visitor's own passkey, which the relying party's page asks for."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.inspector.wire.token_json import count_values
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import MAX_BODY, read_json
from soup.services.webauthn.checks import RULES
from soup.services.webauthn.views import guard

# Each is indented and coloured. A real ceremony has about a hundred.
MAX_VALUES = 2000


@guard.page("POST")
def report(http: HttpRequest) -> HttpResponse:
    """Takes a ceremony's `options`, its `credential` and the relying party's `answer`."""
    from soup.inspector.webauthn import layers, meanings

    body = read_json(http, 2 * MAX_BODY)
    if count_values(json.dumps(body).encode()) > MAX_VALUES:
        raise Refusal("body.size", f"The body has over {MAX_VALUES} values.", 413)
    credential, answer = _object(body, "credential"), _object(body, "answer")
    decoded, passed = layers.of(credential), _object(answer, "passed")
    context = {
        "options": _object(body, "options"),
        "credential": credential,
        "layers": decoded,
        "meanings": list(meanings.of(decoded)),
        "passed": [(RULES[check], seen) for check, seen in passed.items() if check in RULES],
        "refusal": answer.get("error_description"),
    }
    return render(http, "inspector/passkey_report.html", context)


def _object(parent: dict[str, object], name: str) -> dict[str, object]:
    return member if isinstance(member := parent.get(name), dict) else {}
