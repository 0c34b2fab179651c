from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import FROM_RUN, HOUR
from soup.sandbox.visitor_rows import VisitorRow
from soup.services.ssf.models import Subscriber as Row

pytestmark = pytest.mark.django_db


@pytest.fixture
def add(rf):
    def add(secret, address="192.0.2.1", seconds=HOUR, **meta):
        return Row.add(rf.get("/", REMOTE_ADDR=address, **meta), secret, seconds)

    return add


def kept(*secrets):
    return [secret for secret in secrets if Row.rows().find(secret)]


def test_an_address_at_its_cap_is_told_when_there_is_room_and_loses_nothing(add, monkeypatch):
    monkeypatch.setattr(Row, "MAX_PER_ADDRESS", 2)
    add("long")
    add("short", seconds=600)
    with pytest.raises(Refusal, match="already has 2 Shared Signals tokens") as refused:
        add("third")
    assert refused.value.status == 429
    assert int(refused.value.headers["Retry-After"]) == pytest.approx(600, abs=60)
    add("neighbour", "192.0.2.2")
    assert kept("long", "short", "third", "neighbour") == ["long", "short", "neighbour"]

    Row.objects.filter(pk=Row.rows().find("short").pk).update(
        expires_at=timezone.now() - timedelta(seconds=1)
    )
    add("third")
    assert kept("third") == ["third"]


def test_one_ipv6_subscriber_is_one_address_which_is_not_stored(add, monkeypatch):
    monkeypatch.setattr(Row, "MAX_PER_ADDRESS", 1)
    assert "2001" not in add("first", "2001:db8::1").address
    with pytest.raises(Refusal):
        add("second", "2001:db8::2")


def test_runs_push_out_only_the_rows_of_runs(add, monkeypatch):
    monkeypatch.setattr(Row, "MAX_ROWS", 1)
    monkeypatch.setattr(Row, "MAX_PER_ADDRESS", 1)
    add("person")
    for secret in ("run 1", "run 2"):
        add(secret, **{FROM_RUN: True})
    assert kept("person", "run 1", "run 2") == ["person", "run 2"]


def test_only_the_first_caller_adds_a_name(rf):
    assert [Row.add_once(rf.get("/"), "name", HOUR) for _ in range(2)] == [True, False]


def test_no_address_can_fill_a_services_table():
    tables = [model for model in apps.get_models() if issubclass(model, VisitorRow)]
    assert Row in tables
    assert [t for t in tables if t.MAX_PER_ADDRESS > t.MAX_ROWS / 10] == []
