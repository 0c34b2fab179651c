"""Whatever is done to a message, it is read or refused, and its page can be drawn."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soup.inspector import terminal
from soup.inspector.findings import UnreadableInput, sections
from soup.inspector.findings.rules import RULES
from soup.inspector.inspection import inspect as read
from tests.soup.inspector import messages, results
from tests.soup.inspector.keys.test_keys import BARE, RSA, SVID
from tests.soup.inspector.oauth.test_messages import ALL
from tests.soup.inspector.pasted.test_wrappings import VERBOSE
from tests.soup.inspector.saml import documents
from tests.soup.inspector.saml.test_messages import HELD
from tests.soup.inspector.scim.test_messages import USER, message, patch
from tests.soup.inspector.trace.test_traces import OAUTH, SAML
from tests.soup.inspector.webauthn.test_messages import ceremony, credential

ROOT = Path(__file__).parents[3]
SEEDS = [
    *(case[1] for case in ALL),
    *HELD.values(),
    *(messages.har(*entries) for entries in [*OAUTH.values(), *SAML.values(), ceremony()]),
    messages.authorize(),
    documents.redirect(documents.authn_request(), "sha1"),
    documents.metadata(("signing", documents.CERTIFICATE)),
    *(VERBOSE, SVID, {"keys": [RSA | {"x5c": [BARE]}]}, credential(), credential(fmt="packed")),
    *(USER, patch(value={"id": "1"}), message("Error", status="409", scimType="uniqueness")),
]
JUNK = st.sampled_from(
    [*"\"'\\%&=#?<>{}[]:;^$|. \n\0é\ud800", "%ff", "%00", "\\ud800", "&#0;", "\n\n"]
)
VALUES = st.sampled_from([None, True, -1, 1e300, "", "\ud800", "{", [], [[]], [{}], {}, {"a": {}}])


def survives(text):
    with suppress(UnreadableInput):
        result = results.inspect(text)
        assert not any(
            each.get("signature", {}).get("verified") for each in results.everything(result)
        )
        assert terminal.text(read({"text": text})).replace("\n", "").isprintable()


def places(value):
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in members:
        yield value, key
        if isinstance(member, dict | list):
            yield from places(member)


@pytest.mark.django_db
@settings(max_examples=300)
@given(st.data())
def test_edited_text_is_read_or_refused(data):
    seed = SEEDS[data.draw(st.integers(0, len(SEEDS) - 1))]
    text = seed if isinstance(seed, str) else json.dumps(seed)
    marks = [found.start() for found in re.finditer(r"\W|$", text)]
    for place in sorted(data.draw(st.lists(st.sampled_from(marks), min_size=1, max_size=3)))[::-1]:
        text = text[:place] + data.draw(JUNK) + text[place + data.draw(st.integers(0, 9)) :]
    survives(text)


@pytest.mark.django_db
@settings(max_examples=200)
@given(st.data())
def test_any_member_may_have_any_type(data):
    objects = [seed for seed in SEEDS if isinstance(seed, dict)]
    seed = json.loads(json.dumps(objects[data.draw(st.integers(0, len(objects) - 1))]))
    found = list(places(seed))
    parent, key = found[data.draw(st.integers(0, len(found) - 1))]
    parent[key] = data.draw(VALUES)
    survives(json.dumps(seed))


@cache
def source():
    paths = (ROOT / "soup/inspector").rglob("*.py")
    return "".join(path.read_text() for path in paths if path.parent.name != "findings")


def test_every_code_is_used_and_every_section_can_be_cited():
    assert [code for code in RULES if f'"{code}"' not in source()] == []
    named = re.findall(
        r'"((?:rfc\d+|oid[\w-]+|saml-\w+|webauthn-3|spiffe[\w-]+) \d[\d.]*)"', source()
    )
    cited = {*named, *(section for _, section in RULES.values() if section)}
    assert len(cited) > 100
    assert all(sections.cite(each)["url"].startswith("https://") for each in cited)


def test_the_manual_lists_every_finding_under_its_severity():
    manual = (ROOT / "docs/inspector.md").read_text()
    table = manual.partition("## Findings")[2].partition("\n#")[0]
    listed = [
        (code, severity)
        for row in re.findall(r"^\|.*?\|(.*)\|$", table, re.MULTILINE)
        for severity, cell in zip(("error", "warning", "note"), row.split("|"), strict=True)
        for code in re.findall(r"`(\w+)`", cell)
    ]
    assert sorted(listed) == sorted((code, severity) for code, (severity, _) in RULES.items())
