"""What the admin pages of every kind of record share: history and restoring."""

from contextlib import AbstractContextManager, suppress
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.forms import IntegerField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from reversion.admin import VersionAdmin
from reversion.errors import RevertError
from reversion.models import Version

from catalog import queries, records
from catalog.admin.conflicts import RecordForm, SaveStopped
from catalog.admin.summaries import NO_CHANGE, summary
from catalog.files.writing import difference
from catalog.history import relinking, versions
from catalog.history.renames import Renames
from catalog.storage import loading, stamp
from catalog.storage.loading import Row

_LONGEST_KEY = 19


def _refuse_nul(request: HttpRequest) -> None:
    # Filters and history pass the address on to a query, and PostgreSQL fails on a NUL.
    if "%00" in request.get_full_path():
        raise BadRequest("The address holds a NUL.")


def _refuse_unsent_rows(request: HttpRequest) -> None:
    # Django would build and show each row that a form counts, up to 2,000 for each inline.
    rows = 0
    for name, value in request.POST.items():
        if name.endswith("-TOTAL_FORMS"):
            with suppress(ValidationError):
                rows += max(IntegerField().to_python(value) or 0, 0)
    if rows > len(request.POST):
        raise BadRequest("The form counts more rows than it holds.")


class RecordAdmin(VersionAdmin):  # type: ignore[misc]
    form: type[RecordForm] = RecordForm
    history_latest_first = True
    save_on_top = True
    change_form_template = "admin/catalog/record_form.html"

    class Media:
        css = {"all": ["catalog/admin.css"]}

    def create_revision(self, request: HttpRequest) -> AbstractContextManager[None]:
        # Versions are recorded below, once a record's parts have been saved too.
        return stamp.writing() if request.method == "POST" else stamp.snapshot()

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        row = super().get_object(request, object_id, from_field)
        # A save of a record that has been deleted gets a blank row, so the form keeps its text.
        if row is None and "opened" in request.POST and self.has_add_permission(request):
            kept = Version.objects.get_for_model(self.model)
            if object_id.isdecimal() and kept.filter(object_id=object_id).exists():
                return self.model(pk=int(object_id))
        return row

    def save_model(self, request: HttpRequest, obj: Row, form: RecordForm, change: bool) -> None:
        if form.before:
            versions.preserve(obj)
        super().save_model(request, obj, form, change)

    def save_related(
        self, request: HttpRequest, form: RecordForm, formsets: list[Any], change: bool
    ) -> None:
        self.save_parts(form, formsets)
        for note in form.merge():
            self.message_user(request, note, messages.WARNING)
        self._after_saving(request, form.before, form.instance)

    def _after_saving(self, request: HttpRequest, before: records.Record | None, row: Row) -> None:
        saved = loading.record(row)
        if before:
            relinking.follow(before, saved, request.user)
        others: list[records.Record] = [*queries.specs(drafts=True)]
        others += (protocol.record for protocol in queries.protocols(drafts=True))
        for draft in records.hiding(saved, {other.address: other for other in others}):
            if isinstance(draft, records.ProtocolRecord):
                warning = f"“{row}” stays unseen while its protocol, “{draft.name}”, is a draft."
            else:
                warning = f"“{row}” does not show {draft.label} while that is a draft."
            self.message_user(request, warning, messages.WARNING)

    def save_parts(self, form: RecordForm, formsets: list[Any]) -> None:
        """For a record that has inlines."""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        _refuse_unsent_rows(request)
        response: HttpResponse = super().changeform_view(request, *args, **kwargs)
        return response

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().change_view(request, *args, **kwargs)
        except SaveStopped as stopped:
            vars(request)["stopped_save"] = stopped
            response = super().change_view(request, *args, **kwargs)
        return response

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        form.stopped = vars(request).get("stopped_save")
        return form

    def construct_change_message(self, request: HttpRequest, form: RecordForm, *args: Any) -> str:
        return summary(form.before, loading.record(form.instance))

    def log_addition(self, request: HttpRequest, obj: Row, message: str) -> Any:
        versions.record(obj, request.user, message)
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Row, message: str) -> Any:
        if message == NO_CHANGE:
            return None
        versions.record(obj, request.user, message)
        return super().log_change(request, obj, message)

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Row]) -> Any:
        for row in queryset:
            versions.record(row, request.user, "Deleted.")
        return super().log_deletions(request, queryset)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        _refuse_nul(request)
        response: HttpResponse = super().changelist_view(request, extra_context)
        return response

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        _refuse_nul(request)
        response: HttpResponse = super().history_view(request, *args, **kwargs)
        return response

    def recover_view(self, request: HttpRequest, version_id: str) -> HttpResponse:
        # reversion's routes take any number of digits, and Python converts at most 4,300.
        if len(version_id) > _LONGEST_KEY:
            raise Http404
        with self.create_revision(request):
            kept = Version.objects.get_for_model(self.model)
            version = get_object_or_404(kept, pk=version_id)
            row = self.model.objects.filter(pk=version.object_id).first()
            may_restore = self.has_change_permission(request) and (
                row is not None or self.has_add_permission(request)
            )
            renames = Renames()
            record = renames.recorded(version)
            if request.method == "POST" and may_restore:
                return self._restore(request, version, record, row)
            if request.method == "POST" or not self.has_view_or_change_permission(request):
                raise PermissionDenied
            earlier = kept.filter(object_id=version.object_id, pk__lt=version.pk).first()
            context = self.admin_site.each_context(request) | {
                "title": f"{'Revert' if row else 'Recover'} {version.object_repr}",
                "opts": self.opts,
                "row": row,
                "revision": version.revision,
                "may_restore": may_restore,
                "made": earlier and difference(renames.recorded(earlier), record),
                "restoring": difference(row and loading.record(row), record),
            }
        return TemplateResponse(request, "admin/catalog/version.html", context)

    def revision_view(self, request: HttpRequest, object_id: str, version_id: str) -> HttpResponse:
        return self.recover_view(request, version_id)

    def _restore(
        self, request: HttpRequest, version: Version, record: records.Record, row: Row | None
    ) -> HttpResponse:
        before = loading.record(row) if row else None
        if row:
            versions.preserve(row)
        try:
            versions.SavedRecord(int(version.object_id), records.document([record])).save()
        except RevertError as error:
            self.message_user(request, str(error), messages.ERROR)
            return redirect(request.path)
        restored = self.model.objects.get(pk=version.object_id)
        message = f"Restored the version of {version.revision.date_created:%Y-%m-%d %H:%M} UTC."
        self.log_change(request, restored, message)
        self._after_saving(request, before, restored)
        self.message_user(request, message, messages.SUCCESS)
        return redirect(f"admin:catalog_{self.opts.model_name}_change", restored.pk)
