"""Undoes a whole import, except where that would lose what was done since."""

from dataclasses import dataclass

from catalog import models, records
from catalog.history import changes
from catalog.history.changes import Change
from catalog.history.renames import Renames
from catalog.history.versions import Author
from catalog.storage import loading, stamp
from catalog.storage.storing import Store


@dataclass(frozen=True)
class Plan:
    current: records.Document
    reversals: list[Change]
    # The import's changes that stay, each with the reason.
    staying: dict[Change, str]


def changes_of(made: models.Import) -> list[Change]:
    renames = Renames()
    return [
        Change(
            before=each.before and renames.recorded(each.before),
            after=each.after and renames.recorded(each.after),
            pk=int(each.version.object_id),
        )
        for each in made.records.select_related("before", "after").order_by("pk")
    ]


def plan(made: list[Change]) -> Plan:
    current, rows = loading.everything(), Store().rows
    by_row: dict[tuple[type, int | None], records.Record] = {
        (type(record), rows[record.address].pk): record for record in current
    }
    reversals, staying = {}, {}
    for change in made:
        now = by_row.get((type(change.record), change.pk))
        holder = change.before and rows.get(change.before.address)
        if now == change.before:
            continue
        if now != change.after:
            staying[change] = f"It has been {'changed' if now else 'deleted'} since."
        elif holder and holder.pk != change.pk:
            staying[change] = f"“{holder}” has its id now."
        else:
            reversals[change.record.address] = change

    def reversed_changes() -> list[Change]:
        return [Change(each.after, each.before, each.pk) for each in reversals.values()]

    # Each change that stays can need, or be needed by, another.
    for _ in made:
        if not (broken := list(changes.broken_links(reversed_changes(), current))):
            break
        for record, address in broken:
            if address in reversals:
                staying[reversals.pop(address)] = f"The {records.name(record)} needs it."
            elif address not in rows and record.address in reversals:
                reason = f"Its earlier version needs {address}. Recover that first."
                staying[reversals.pop(record.address)] = reason
    return Plan(current, reversed_changes(), staying)


def undo(made: models.Import, user: Author) -> Plan:
    with stamp.writing():
        planned = plan(changes_of(made))
        changes.apply(planned.reversals, planned.current, user, f"Undo of “{made}”")
    return planned
