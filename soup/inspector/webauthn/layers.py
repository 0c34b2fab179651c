from collections.abc import Mapping
from typing import Any

from soup.inspector.layer import Layer


def of(fields: Mapping[str, Any]) -> list[Layer]:
    return []
