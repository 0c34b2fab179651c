from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Layer:
    """What one field of a message holds, once its encoding is removed."""

    field: str
    # The encodings that were removed, outermost first: "Base64 and DEFLATE". Plain XML has none.
    encoding: str
    language: Literal["xml", "json"]
    # Indented text for XML. For JSON, the value itself.
    content: Any
