"""Uploading a catalog file: it is read, its differences are shown, and then it is applied."""

from datetime import timedelta
from typing import Any

import msgspec
from django import forms
from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone

from catalog import models, records
from catalog.admin import imports
from catalog.files import importing, reading
from catalog.files.previews import Preview
from catalog.files.problems import BadFiles, Problem
from catalog.history import changes
from catalog.history.changes import Change
from catalog.storage import loading, stamp

# Other writers wait while they are made.
MAX_CHANGES = 1000
KEPT_FOR = timedelta(days=7)
TOO_MANY = (
    f"An upload changes at most {MAX_CHANGES:,} records. "
    "Split the file, or use `soup catalog_import`."
)


class UploadForm(forms.Form):
    file = forms.FileField(
        help_text="A YAML or JSON catalog file of up to 5 MiB.",
        widget=forms.FileInput({"accept": ",".join(reading.SUFFIXES)}),
    )
    mode = forms.ChoiceField(
        label="What to do",
        initial="add",
        widget=forms.RadioSelect,
        choices={
            "add": "Add what is missing, and show what differs",
            "overwrite": "Also overwrite what differs",
            "replace": "Also remove everything that the file lacks, to restore a backup",
        },
    )


@permission_required(imports.permissions("add", "change", "delete"), raise_exception=True)
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    problems: list[Problem] | list[str] = []
    if form.is_valid():
        try:
            read = _read(form.cleaned_data["file"], form.cleaned_data["mode"])
        except BadFiles as error:
            problems = error.problems
        except importing.TooManyChanges:
            problems = [TOO_MANY]
        else:
            return redirect("admin:catalog_upload_preview", read.pk)
    return _page(request, "upload", "Upload a catalog file", form=form, problems=problems)


def _read(file: Any, mode: str) -> models.Upload:
    warnings: list[Problem] = []
    with stamp.snapshot():
        current = loading.everything()
    existing = records.document([]) if mode == "replace" else current
    incoming = reading.read([reading.source(file.name, file)], existing, warnings)
    found = Preview(incoming, current, mode)
    if len(found.chosen(found.suggested)) > MAX_CHANGES:
        raise importing.TooManyChanges
    models.Upload.objects.filter(date__lt=timezone.now() - KEPT_FOR).delete()
    return models.Upload.objects.create(
        name=file.name,
        mode=mode,
        document=msgspec.json.encode(incoming).decode(),
        warnings=list(map(str, warnings)),
    )


@permission_required(imports.permissions("add", "change", "delete"), raise_exception=True)
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    applying, refusal = request.method == "POST", ""
    with stamp.writing() if applying else stamp.snapshot():
        if (read := models.Upload.objects.filter(pk=pk).first()) is None:
            messages.error(request, f"An upload is kept for {KEPT_FOR.days} days. Upload it again.")
            return redirect("admin:catalog_upload")
        if read.applied_id is None:
            incoming = msgspec.json.decode(read.document, type=records.Document)
            found = Preview(incoming, loading.everything(), read.mode)
            ticked = set(request.POST.getlist("take")) if applying else found.suggested
            if applying:
                refusal = _apply(request, read, found, found.chosen(ticked))
    if read.applied_id is not None:
        return redirect("admin:catalog_import_change", read.applied_id)
    return _page(
        request,
        "preview",
        f"What {read.name} would change",
        preview=found,
        groups=imports.grouped(found.changes, found.optional),
        ticked=ticked,
        refusal=refusal,
        warnings=[*read.warnings, *found.warnings()],
    )


def _apply(request: HttpRequest, read: models.Upload, found: Preview, chosen: list[Change]) -> str:
    """Returns the reason, if it does not."""
    if request.POST.get("seen") != found.digest:
        return "The catalog changed while you were looking. These are the differences now."
    if found.removals and request.POST.get("remove") != str(found.removals):
        return f"Confirm that you want to remove what the file lacks ({found.removals:,} in all)."
    if not chosen:
        return "Tick what you want to take from the file."
    if len(chosen) > MAX_CHANGES:
        return TOO_MANY
    try:
        made = changes.apply(chosen, found.current, request.user, importing.title([read.name]))
    except changes.BrokenLink as error:
        return str(error)
    read.applied, read.document = made, ""
    read.save()
    messages.success(request, "The upload was applied.")
    return ""


def _page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request) | {"title": title, "opts": models.Flow._meta}
    return TemplateResponse(request, f"admin/catalog/{template}.html", context)
