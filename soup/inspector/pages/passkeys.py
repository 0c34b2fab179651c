"""The report on a visitor's own passkey, which the relying party's page asks for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.sandbox.requests import MAX_BODY, read_json
from soup.services.webauthn.checks import RULES
from soup.services.webauthn.views import guard


@guard.page("POST")
def report(http: HttpRequest) -> HttpResponse:
    """Takes a ceremony's `options`, its `credential` and the relying party's `answer`."""
    from soup.inspector.webauthn import layers, meanings

    body = read_json(http, 2 * MAX_BODY)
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
