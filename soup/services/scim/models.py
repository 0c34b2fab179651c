from typing import Any

import msgspec
from django.db import models

from soup.sandbox.visitor_rows import VisitorRow

# A user or a group, as JSON.
Document = dict[str, Any]


class Directory(VisitorRow):
    """A tenant, found by its token.

    It is small enough to be one row. So a request reads a consistent whole, and all that it changes
    is saved by one conditional statement, with no lock held while it works.
    """

    MAX_ROWS = 1_000
    MAX_PER_ADDRESS = 20

    # A JSON object of documents by id. It is text, since jsonb would not keep their order.
    content = models.TextField()
    revision = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "directories"

    def documents(self) -> dict[str, Document]:
        return msgspec.json.decode(self.content, type=dict[str, Document])

    def replace_documents(self, documents: dict[str, Document]) -> bool:
        """False, with nothing saved, if another request has written since this row was read."""
        unchanged = Directory.objects.filter(pk=self.pk, revision=self.revision)
        content = msgspec.json.encode(documents).decode()
        return bool(unchanged.update(content=content, revision=self.revision + 1))
