"""Numbers that change when rows do, so that what was made of unchanged rows can outlive an edit.

They are several times quicker to read than records, and hold only within one process.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.db.models import JSONField, TextField
from django.db.models.functions import Cast

from catalog import models


def of_steps(columns: Mapping[Any, tuple[str, ...]]) -> dict[int, int]:
    """By a flow's key. `columns` are by the model of a step, or of one of its parts."""
    digests: dict[int, int] = defaultdict(int)
    # A join would fetch a step again for each of its parts.
    flows = dict(models.Step.objects.order_by().values_list("pk", "flow"))
    for model, names in columns.items():
        step = "pk" if model is models.Step else "step"
        for row in model.objects.order_by("pk").values_list(step, "position", *names):
            flow = flows.get(row[0], 0)
            digests[flow] = hash((digests[flow], row))
    return digests


def of_terms() -> tuple[int, int]:
    return _of_table(models.Term), _of_table(models.TermReference)


def _of_table(model: Any) -> int:
    columns = [
        Cast(field.name, TextField()) if isinstance(field, JSONField) else field.attname
        for field in model._meta.fields
    ]
    return hash(tuple(model.objects.order_by("pk").values_list(*columns)))
