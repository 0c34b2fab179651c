"""Numbers that change when rows do, so that what was made of unchanged rows can outlive an edit.

They are several times quicker to read than records, and hold only within one process.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import JSONField, TextField
from django.db.models.functions import Cast

from catalog import models


def of_steps() -> dict[int, int]:
    """By a flow's key, of its steps and their parts. Example messages are left out."""
    digests: dict[int, int] = defaultdict(int)
    for model in (models.Step, models.Parameter, models.SecurityNote, models.Reference):
        for row in _rows(model, "flow" if model is models.Step else "step__flow"):
            digests[row[0]] = hash((digests[row[0]], row))
    return digests


def of_terms() -> int:
    return hash((*_rows(models.Term), *_rows(models.TermReference)))


def _rows(model: Any, *first: str) -> Iterable[tuple[Any, ...]]:
    columns = [
        Cast(field.name, TextField()) if isinstance(field, JSONField) else field.attname
        for field in model._meta.fields
        if field.name != "message"
    ]
    rows: Iterable[tuple[Any, ...]] = model.objects.order_by("pk").values_list(*first, *columns)
    return rows
