"""Shows the provider's side of a run, by reading the directory that it stores."""

import json

from soup.runs.engine.run import Run
from soup.services.scim.models import Directory, Document


def stored(token: str) -> dict[str, Document]:
    directory = Directory.rows().find(token)
    return directory.documents() if directory else {}


def note_changes(
    run: Run, step: str, before: dict[str, Document], after: dict[str, Document]
) -> None:
    for resource_id, latest in (before | after).items():
        old, new = before.get(resource_id), after.get(resource_id)
        name = f"{latest['meta']['resourceType'].lower()} {_name(latest)}"
        if old is None:
            run.note(step, f"The directory has a new {name}.", id=resource_id)
        elif new is None:
            run.note(step, f"The directory no longer has the {name}.", id=resource_id)
        elif old != new:
            changes = {
                key: f"{_shown(old, key)} → {_shown(new, key)}"
                for key in old | new
                if key != "meta" and old.get(key) != new.get(key)
            }
            run.note(step, f"The stored {name} has changed.", **changes)


def _name(document: Document) -> str:
    return str(document.get("userName") or document["displayName"])


def _shown(document: Document, key: str) -> str:
    if key == "members":
        return json.dumps([member["value"] for member in document[key]])
    return json.dumps(document[key], ensure_ascii=False) if key in document else "(none)"
