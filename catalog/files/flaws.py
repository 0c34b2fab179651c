"""What the admin and a typed file may not say, but a database and its exports may already hold."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from catalog import rules
from catalog.files.problems import Problem
from catalog.files.shapes import Draft


def find(document: Draft) -> Iterator[Problem]:
    for spec in document.values.get("specs", []):
        try:
            rules.real_date(spec.values.get("published", ""))
        except ValidationError as error:
            yield Problem(spec.places["published"], error.messages[0])
    for flow in document.values.get("flows", []):
        if flow.values.get("steps") == [] and not flow.values.get("draft"):
            yield Problem(flow.places["steps"], rules.NEEDS_A_STEP)
