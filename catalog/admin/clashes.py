"""Shows both versions of what two editors changed, and reads back which one is to be kept."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.template.loader import render_to_string

from catalog import records
from catalog.files.writing import as_yaml
from catalog.history.merging import Clash

_OPTIONS = {"": "Choose one", "mine": "Keep yours", "theirs": "Keep theirs"}
_SELECT = forms.Select(choices=list(_OPTIONS.items()))


def choices(posted: Mapping[str, Any]) -> dict[str, bool]:
    """Whether to keep mine, by the clash's key. The tick answers only what its page showed."""
    ticked = posted.get("shown", "").split() if posted.get("overwrite") else []
    return dict.fromkeys(ticked, True) | {
        name.removeprefix("keep-"): choice == "mine"
        for name, choice in posted.items()
        if name.startswith("keep-") and choice
    }


def panel(clashes: Sequence[Clash], posted: Mapping[str, Any]) -> str:
    chosen = {key: "mine" if mine else "theirs" for key, mine in choices(posted).items()}
    shown = {clash.key: _shown(clash, chosen.get(clash.key, "")) for clash in clashes}
    return render_to_string("admin/catalog/clashes.html", {"clashes": shown})


def _shown(clash: Clash, chosen: str) -> dict[str, Any]:
    mine, theirs = _lines(clash.mine), _lines(clash.theirs)
    label = {"aria-label": f"{clash.place}: the version to keep"}
    return {
        "place": clash.place,
        "versions": {
            "Yours": [(line, line not in theirs) for line in mine],
            "Theirs": [(line, line not in mine) for line in theirs],
        },
        "choice": _SELECT.render(f"keep-{clash.key}", chosen, label),
    }


def _lines(value: Any) -> list[str]:
    if value is None:
        return ["(deleted)"]
    text = as_yaml(value) if isinstance(value, records.Value | list | tuple) else str(value)
    return text.splitlines() or ["(blank)"]
