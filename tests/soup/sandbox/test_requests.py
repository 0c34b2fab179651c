import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import MAX_BODY, MAX_DEPTH, read_json


@pytest.fixture
def read(rf):
    return lambda body: read_json(rf.generic("POST", "/", body, "text/plain"))


def nested(depth):
    return b'{"a":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"


@pytest.mark.parametrize(
    ("body", "value"),
    [
        (b"", {}),
        (b" \r\n", {}),
        ('\ufeff{"a": "é"}\r\n'.encode(), {"a": "é"}),
        (rb'{"a": "\\u0000"}', {"a": r"\u0000"}),
        (b'{"a": "%s"}' % (b"[" * 100), {"a": "[" * 100}),
        (nested(MAX_DEPTH), json.loads(nested(MAX_DEPTH))),
        (b"{}".ljust(MAX_BODY), {}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_json_is_read_as_people_send_it(read, body, value):
    assert read(body) == value


@pytest.mark.parametrize(
    ("body", "check", "said"),
    [
        (b"{}".ljust(MAX_BODY + 1), "body.size", f"over {MAX_BODY} bytes"),
        (nested(MAX_DEPTH + 1), "body.depth", f"more than {MAX_DEPTH} levels"),
        (rb'{"a": "\\\u0000"}', "body.json", "NUL"),
        (rb'{"a": "\ud800"}', "body.json", "UTF-8"),
        ("{}".encode("utf-16"), "body.json", "UTF-8"),
        (b"[]", "body.json", "not a JSON object"),
        (b'{"a": 1e999}', "body.json", "out of range"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_refused_with_its_cause(read, body, check, said):
    with pytest.raises(Refusal) as refused:
        read(body)
    assert refused.value.check == check
    assert said in refused.value.description


@given(st.dictionaries(st.text(), st.text(st.sampled_from('\\"[{u0\x00é'))))
def test_a_body_is_refused_exactly_when_it_holds_a_nul(read, value):
    if "\x00" in "".join([*value, *value.values()]):
        with pytest.raises(Refusal):
            read(json.dumps(value))
    else:
        assert read(json.dumps(value)) == value
