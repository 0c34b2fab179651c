"""Follows the ids in a past version to the specifications and protocols that have others now."""

from collections import defaultdict

from msgspec.structs import replace
from reversion.models import Version

from catalog import history, ids, models, records


class Renames:
    def __init__(self) -> None:
        # For each address, the rows that have had it: the id now, and the address in each version.
        self.holders: dict[str, list[tuple[str, dict[int, str]]]] = defaultdict(list)
        for model in (models.Specification, models.Protocol):
            pasts: dict[int, dict[int, str]] = defaultdict(dict)
            for version in Version.objects.get_for_model(model).order_by("pk"):
                pasts[int(version.object_id)][version.pk] = history.recorded(version).address
            now = dict(model.objects.values_list("pk", "slug"))
            for pk, past in pasts.items():
                for address in set(past.values()) if pk in now else ():
                    self.holders[address].append((now[pk], past))

    def recorded(self, version: Version) -> records.Record:
        """The version's record, naming what it named then by today's ids."""

        def cited(reference: records.Reference) -> records.Reference:
            return replace(reference, spec=self._id_now("spec", reference.spec, version))

        record = history.recorded(version)
        if isinstance(record, records.Protocol):
            specs = (self._id_now("spec", id, version) for id in record.specs)
            return replace(record, specs=tuple(dict.fromkeys(specs)))
        if isinstance(record, records.Flow):
            steps = (replace(s, references=tuple(map(cited, s.references))) for s in record.steps)
            protocol = self._id_now("protocol", record.protocol, version)
            return replace(record, protocol=protocol, steps=tuple(steps))
        return record

    def _id_now(self, kind: str, id: str, version: Version) -> str:
        address = ids.address(kind, id)
        for id_now, past in self.holders.get(address, ()):
            # A row with no version yet was as its first version shows it.
            then = max((pk for pk in past if pk < version.pk), default=min(past))
            if past[then] == address:
                return id_now
        return id
