"""Merges a save with whatever was saved after its form was opened, and asks about true clashes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from django import forms
from django.core import signing
from django.urls import reverse
from django.utils.html import format_html
from reversion.models import Version

from catalog import ids, records, rules
from catalog.admin import clashes
from catalog.history import versions
from catalog.history.merging import Clash, Merger
from catalog.storage import loading
from catalog.storage.storing import Store

FIELDS = ("opened", "overwrite")
_SALT = "catalog.opened"


class SaveStopped(Exception):
    """Raised inside the save's transaction. The form is then shown again, with this."""

    def __init__(self, advice: str, found: Sequence[Clash] = ()) -> None:
        self.advice, self.clashes = advice, found


class RecordForm(forms.ModelForm):  # type: ignore[type-arg]
    # The whole record as the form was opened. History may not have it, if SQL changed it.
    opened = forms.CharField(required=False, widget=forms.HiddenInput)
    overwrite = forms.BooleanField(
        label="Save over the other change", required=False, widget=forms.HiddenInput
    )

    stopped: SaveStopped | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.before = None if self.instance._state.adding else loading.record(self.instance)
        if self.before and not self.is_bound:
            values = msgspec.to_builtins(self.before)
            self.initial["opened"] = signing.dumps(values, salt=_SALT, compress=True)

    def clean(self) -> dict[str, Any]:
        super().clean()
        if self.stopped:
            if self.stopped.clashes:
                tick = self["overwrite"]
                tick.field.widget = forms.CheckboxInput(check_test=lambda _: False)
                tick.help_text = (
                    "Keeps yours wherever you have not chosen above. The rest is merged."
                )
            self.add_error(None, self._changed_meanwhile(self.stopped.advice))
        elif self.instance.pk and self.before is None:
            self.fields["overwrite"].widget = forms.CheckboxInput()
            if not self.cleaned_data.get("overwrite"):
                self.add_error(None, self._deleted_meanwhile())
        return self.cleaned_data

    def merge(self) -> list[str]:
        """Call once the typed record has been written. Returns what the editor should know."""
        if self.before is None or (base := self._opened(self.before)) == self.before:
            return []
        mine, merger = loading.record(self.instance), Merger(clashes.choices(self.data))
        merged = merger.merge(base, mine, self.before)
        if not merger.is_settled():
            advice = "Where you both changed the same thing, choose a version and save again."
            raise SaveStopped(advice, merger.clashes)
        if merged == mine:
            return []
        store = Store()
        if fault := _fault(merged, self.instance.pk, store):
            raise SaveStopped(f"With their change, {fault}")
        store.save(merged, self.instance.pk)
        self.instance.refresh_from_db()
        notes = [f"Your change was merged with one that {self._other_editor()} saved meanwhile."]
        if isinstance(merged, records.FlowRecord):
            named = (actor for step in merged.steps for actor in (step.sender, step.receiver))
            notes += (
                f"One of you renamed or removed “{actor}”, but a step names it, so it stays."
                for actor in sorted(set(named) - set(merged.actors))
            )
        return notes

    def clash_panel(self) -> str:
        found = self.stopped and self.stopped.clashes
        return clashes.panel(found, self.data) if found else ""

    def _opened(self, now: records.Record) -> records.Record | None:
        """None if the form is from before a change of secret key, or of release."""
        with suppress(signing.BadSignature, msgspec.ValidationError):
            values = signing.loads(self.cleaned_data.get("opened", ""), salt=_SALT)
            return msgspec.convert(values, type(now))
        return None

    def _other_editor(self, unknown: str = "someone") -> str:
        # A change through the ORM or SQL makes no version, so the latest may be an older change.
        latest = Version.objects.get_for_object(self.instance).first()
        is_theirs = latest and versions.recorded(latest) == self.before
        return str((is_theirs and latest.revision.user) or unknown)

    def _changed_meanwhile(self, advice: str) -> str:
        meta = self.instance._meta
        return format_html(
            '{} changed this {} after you opened it (<a href="{}" target="_blank">see the history'
            "</a>). Nothing is saved yet, and what you typed is still below. {}",
            self._other_editor(unknown="Someone"),
            meta.verbose_name,
            reverse(f"admin:catalog_{meta.model_name}_history", args=[self.instance.pk]),
            advice,
        )

    def _deleted_meanwhile(self) -> str:
        return (
            f"Someone deleted this {self.instance._meta.verbose_name} after you opened it, so "
            "nothing was saved. What you typed is still below. To bring it back as you have it "
            "here, tick “Save over the other change” and save again."
        )


def _fault(merged: records.Record, pk: int, store: Store) -> str:
    """What is wrong with the sum of two changes that were each right."""
    if (holder := store.rows.get(merged.address)) and holder.pk != pk:
        return f"this would have the id of “{holder}”. Choose another."
    if isinstance(merged, records.FlowRecord):
        step_ids = [ids.key(step.id) for step in merged.steps]
        if shared := [id for id in step_ids if step_ids.count(id) > 1]:
            return f"two steps would have the id {shared[0]}. Give yours another."
        if not (merged.steps or merged.draft):
            return f"no step would be left. {rules.NEEDS_A_STEP}"
    return ""
