"""An index that has followed edits is the one that a new process would build."""

import pytest
from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Concat

from catalog import models, search
from catalog.search import index

pytestmark = pytest.mark.usefixtures("sample_term")

EDITS = [
    (models.Flow, {"description": "A zeppelin lands."}),
    (models.Flow, {"keywords": ["zeppelin"]}),
    (models.Step, {"description": "A zeppelin lands."}),
    (models.Step, {"name": "Zeppelin"}),
    (models.Step, {"sender": "Zeppelin"}),
    (models.Step, {"receiver": "Zeppelin"}),
    (models.Parameter, {"name": Concat("name", Value(" zeppelin"))}),
    (models.Parameter, {"example": "zeppelin"}),
    (models.Parameter, {"description": "A zeppelin lands."}),
    (models.SecurityNote, {"text": "A zeppelin lands."}),
    (models.Term, {"description": "A zeppelin lands."}),
    (models.Term, {"aliases": ["zeppelin"]}),
    (models.Protocol, {"name": "Zeppelin tickets"}),
    (models.Specification, {"label": "Zeppelin 1"}),
]
OTHER_EDITS = [
    (models.Parameter, {"position": 1 - F("position")}),
    (models.Step, {"slug": Concat("slug", Value("_2"))}),
    (models.Flow, {"draft": True}),
    (models.Term, {"draft": True}),
    (models.Term, {"steps": []}),
    (models.Protocol, {"draft": True}),
    (models.Specification, {"draft": True}),
]


def view(built):
    words = ["zeppelin", "till", "ticket", "office", "rfc 6749", "grant type"]
    steps = [built.steps(row) for row in range(len(built.entries))]
    scores = [built.scores([word]) for word in words]
    return built.entries, built.named, steps, scores, built.respelled("zepelin")


@pytest.mark.parametrize(("model", "change"), EDITS + OTHER_EDITS)
def test_an_edit_and_its_rollback_each_give_what_a_new_index_gives(model, change):
    before = view(index.current())
    with transaction.atomic():
        model.objects.update(**change)
        assert view(index.current()) == view(index.Index()) != before
        assert bool(search.search("zeppelin")) == ((model, change) in EDITS)
        transaction.set_rollback(True)
    assert view(index.current()) == before


def test_only_the_edited_entry_is_made_again_and_the_earlier_index_still_answers():
    earlier = index.current()
    before = view(earlier)
    models.SecurityNote.objects.update(text="A zeppelin lands.")
    pairs = zip(earlier.entries, index.current().entries, strict=True)
    assert [new.kind for old, new in pairs if new is not old] == ["flow"]
    assert view(earlier) == before
