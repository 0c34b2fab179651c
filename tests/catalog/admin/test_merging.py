"""Two editors have the same record open."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from reversion.models import Version

from catalog import models, records
from catalog.history.merging import Merger
from catalog.storage import loading
from tests.catalog.admin.forms import fields, new_step, save, url
from tests.catalog.samples import stored_flow


@pytest.fixture
def save_after(editor, sample_flow):
    """Opens the flow, lets someone else save `theirs`, and then saves `mine`."""

    def save_after(theirs, mine):
        typed = fields(editor.get(url(sample_flow))) | mine
        assert save(editor, sample_flow, theirs).status_code == 302
        return editor.post(url(sample_flow), typed)

    return save_after


def choosing(page, *choices):
    typed = fields(page)
    return typed | dict(zip([n for n in typed if n.startswith("keep-")], choices, strict=True))


def places(page):
    return re.findall(r"<section>\s*<h2>(.+)</h2>", page.text)


def step_values(name):
    return [getattr(step, name) for step in stored_flow().steps]


def test_edits_to_different_steps_and_fields_are_merged(editor, save_after):
    theirs = {"steps-0-description": "Theirs.", "category": "theirs"}
    saved = save_after(theirs, {"steps-1-description": "Mine.", "name": "Mine"})
    assert step_values("description") == ["Theirs.", "Mine."]
    assert (stored_flow().category, stored_flow().name) == ("theirs", "Mine")
    assert "merged with one that editor saved meanwhile." in editor.get(saved.url).text
    assert Version.objects.first().revision.comment == (
        "Changed name. Changed the step “Hand over the ticket”."
    )


@pytest.mark.parametrize(
    ("theirs", "ids", "edited"),
    [
        ({"steps-0-position": 5}, ["hand_over_the_ticket", "ask"], 1),
        ({"steps-1-DELETE": "on"}, ["ask"], 0),
        ({"steps-0-slug": "beg"}, ["beg", "hand_over_the_ticket"], 0),
        (
            {"steps-0-slug": "hand_over_the_ticket", "steps-1-slug": "ask"},
            ["hand_over_the_ticket", "ask"],
            0,
        ),
        (new_step(2, name="Wake", position=0) | {"steps-0-position": 1}, ["wake", "ask"], 1),
    ],
)
def test_an_edit_follows_its_step_wherever_the_other_save_put_it(save_after, theirs, ids, edited):
    assert save_after(theirs, {"steps-0-description": "Mine."}).status_code == 302
    assert step_values("id")[: len(ids)] == ids
    step = stored_flow().steps[edited]
    assert (step.name, step.description, len(step.parameters)) == ("Ask", "Mine.", 2)


def test_both_may_add_an_actor_and_a_step(save_after):
    def adding(actor):
        return new_step(2, name=actor, sender=actor) | {"actors": f"Till\nOffice\n{actor}"}

    save_after(adding("Bank"), adding("Shop"))
    assert step_values("sender")[2:] == ["Bank", "Shop"]
    assert stored_flow().actors == ("Till", "Office", "Bank", "Shop")


def test_two_new_names_for_one_actor_are_a_clash(editor, sample_flow, save_after):
    def renamed(name):
        return {"actors": f"{name}\nOffice", "steps-0-sender": name, "steps-1-receiver": name}

    stopped = save_after(renamed("Kiosk"), renamed("Booth"))
    assert places(stopped)[0] == "Actors"
    editor.post(url(sample_flow), fields(stopped) | {"overwrite": "on"})
    assert stored_flow().actors == ("Booth", "Office")


def test_an_actor_that_one_renamed_and_the_other_used_is_pointed_out(editor, save_after):
    renamed = {"actors": "Kiosk\nOffice", "steps-0-sender": "Kiosk", "steps-1-receiver": "Kiosk"}
    saved = save_after(renamed, new_step(2, name="Beep"))
    assert step_values("sender") == ["Kiosk", "Office", "Till"]
    assert "“Till”, but a step names it, so it stays." in editor.get(saved.url).text


@pytest.mark.parametrize(("choice", "kept"), [("mine", "<Mine>"), ("theirs", "Theirs.")])
def test_a_clash_shows_that_step_alone_and_the_rest_is_merged(
    editor, sample_flow, save_after, choice, kept
):
    theirs = {"steps-0-description": "Theirs.", "steps-0-type": "redirect", "category": "theirs"}
    stopped = save_after(theirs, {"steps-0-description": "<Mine>", "steps-1-name": "Mine"})
    assert "editor changed this flow after you opened it" in stopped.text
    assert places(stopped) == ["The step “Ask”"]
    marked = re.findall("<mark>(.*?)</mark>", stopped.text)
    assert marked == ["description: &lt;Mine&gt;", "description: Theirs."]
    assert editor.post(url(sample_flow), fields(stopped)).status_code == 200
    assert step_values("name")[1] != "Mine"

    editor.post(url(sample_flow), choosing(stopped, choice))
    first, second = stored_flow().steps
    assert (first.description, first.type, len(first.parameters)) == (kept, "redirect", 2)
    assert (second.name, stored_flow().category) == ("Mine", "theirs")


def test_an_edit_of_a_step_that_the_other_deleted_is_a_clash(editor, sample_flow, save_after):
    stopped = save_after(
        {"name": "First", "steps-1-DELETE": "on"}, {"steps-1-description": "Mine."}
    )
    assert "(deleted)" in stopped.text
    editor.post(url(sample_flow), fields(stopped) | {"overwrite": "on"})
    assert (stored_flow().name, step_values("description")[1]) == ("First", "Mine.")


def test_a_choice_does_not_cover_a_save_made_after_the_warning(editor, sample_flow, save_after):
    stopped = save_after({"name": "Second"}, {"name": "Mine"})
    save(editor, sample_flow, {"name": "Third", "category": "third"})
    for answer in (fields(stopped) | {"overwrite": "on"}, choosing(stopped, "mine")):
        again = editor.post(url(sample_flow), answer)
        assert "<mark>Third</mark>" in again.text
        assert editor.post(url(sample_flow), fields(again)).status_code == 200
    editor.post(url(sample_flow), choosing(again, "mine"))
    assert (stored_flow().name, stored_flow().category) == ("Mine", "third")


def test_the_same_save_twice_is_no_conflict_and_one_version(editor, sample_flow):
    changes = {"name": "Once", "position": "", "steps-0-DELETE": "on"} | new_step(2, name="New")
    typed = fields(editor.get(url(sample_flow))) | changes
    assert [editor.post(url(sample_flow), typed).status_code for _ in range(2)] == [302, 302]
    assert step_values("id") == ["hand_over_the_ticket", "new"]
    assert Version.objects.get_for_object(sample_flow).count() == 2


@pytest.mark.parametrize(
    ("theirs", "mine", "cause"),
    [
        ({"steps-0-DELETE": "on"}, {"steps-1-DELETE": "on"}, "no step would be left"),
        ({"steps-0-slug": "same"}, {"steps-1-slug": "same"}, "two steps would have the id same"),
    ],
)
def test_changes_whose_sum_is_invalid_are_not_saved(save_after, theirs, mine, cause):
    assert cause in save_after(theirs, mine | {"name": "Mine"}).text
    assert stored_flow().name == "Till ticket"


@pytest.mark.parametrize(
    ("model", "theirs", "mine"),
    [(models.Protocol, "name", "description"), (models.Specification, "label", "title")],
)
def test_protocols_and_specifications_merge_too(editor, sample_flow, model, theirs, mine):
    row = model.objects.get()
    typed = fields(editor.get(url(row)))
    save(editor, row, {theirs: "Theirs"})
    assert places(editor.post(url(row), typed | {theirs: "Mine"})) == [theirs.capitalize()]
    editor.post(url(row), typed | {mine: "Mine"})
    merged = loading.record(row)
    assert (getattr(merged, theirs), getattr(merged, mine)) == ("Theirs", "Mine")


def test_a_form_that_cannot_say_what_it_began_from_asks(editor, sample_flow, save_after):
    stopped = save_after({"category": "theirs"}, {"name": "Mine", "opened": "0" * 64})
    assert places(stopped) == ["The whole record"]
    editor.post(url(sample_flow), choosing(stopped, "mine"))
    assert stored_flow().name == "Mine"


def flow_of(ids):
    values = {"sender": "A", "receiver": "A", "type": "internal"}
    steps = tuple(records.StepRecord(id=id, name=id, description=id, **values) for id in ids)
    return records.FlowRecord(
        protocol="p", id="f", name="F", description="D", actors=(), steps=steps
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [("bacde", "abced", "baced"), ("axbcde", "edcba", "edcbax"), ("bacde", "acbde", None)],
)
def test_moves_are_merged_unless_they_contradict(mine, theirs, merged):
    merger = Merger({})
    flow = merger.merge(*map(flow_of, ("abcde", mine, theirs)))
    assert (flow if merger.is_settled() else None) == (merged and flow_of(merged))


def edits(name):
    """Some of the steps a to e, and perhaps a new one, in any order; some of them reworded."""

    def build(kept):
        steps = zip(flow_of([id for id, _ in kept]).steps, kept, strict=True)
        reworded = (replace(step, description=name) if edit else step for step, (_, edit) in steps)
        return replace(flow_of(""), steps=tuple(reworded))

    step = st.tuples(st.sampled_from([*"abcde", name]), st.booleans())
    return st.lists(step, unique_by=lambda each: each[0]).map(build)


@given(edits("mine"), edits("theirs"))
def test_a_merge_without_a_clash_loses_nothing_of_either_side(mine, theirs):
    base, merger = flow_of("abcde"), Merger({})
    merged = merger.merge(base, mine, theirs).steps
    if merger.is_settled():
        untouched = set(base.steps) & set(mine.steps) & set(theirs.steps)
        assert set(merged) == untouched | ({*mine.steps, *theirs.steps} - set(base.steps))
        assert len({step.id for step in merged}) == len(merged)
    assert Merger({}).merge(base, mine, base) == Merger({}).merge(base, mine, mine) == mine
