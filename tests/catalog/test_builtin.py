from collections import Counter

import pytest

from catalog import records
from catalog.files import upgrading
from catalog.files.reading import read, sources
from catalog.storage import loading


@pytest.fixture(scope="module")
def shipped():
    return read(sources([upgrading.BUILTIN]), records.document([]))


def test_each_protocol_has_its_flows(shipped):
    assert Counter(flow.protocol for flow in shipped.flows) == {
        **{"oauth2": 23, "oidc": 11, "saml": 6, "scim": 6, "spiffe": 5, "ssf": 8},
        **{"oid4vci": 4, "oid4vp": 3, "sd_jwt": 2, "webauthn": 3, "mcp": 4},
    }


def test_the_database_holds_exactly_what_the_files_say(builtin_catalog, shipped):
    assert set(loading.everything()) == set(shipped)


def test_every_step_links_to_the_sections_that_define_it(shipped):
    rfcs = {spec.id for spec in shipped.specs if spec.rfc_number}
    unlinked = [
        (flow.id, step.id)
        for flow in shipped.flows
        for step in flow.steps
        if not step.references or not all(r.url or r.spec in rfcs for r in step.references)
    ]
    assert unlinked == []


def test_a_step_is_internal_exactly_when_it_stays_with_one_actor(shipped):
    steps = [step for flow in shipped.flows for step in flow.steps]
    assert [s.id for s in steps if (s.type == "internal") != (s.sender == s.receiver)] == []


def test_no_security_note_is_repeated_in_a_flow(shipped):
    notes = Counter((f.id, note) for f in shipped.flows for s in f.steps for note in s.security)
    assert max(notes.values()) == 1
