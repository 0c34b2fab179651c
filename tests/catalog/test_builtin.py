import re
from collections import Counter

import pytest

from catalog import records
from catalog.files import upgrading
from catalog.files.reading import read, sources
from catalog.storage import loading
from tests.builtin import FLOWS


@pytest.fixture(scope="session")
def shipped():
    return read(sources([upgrading.BUILTIN]), records.document([]))


def test_each_flow_is_in_the_file_of_its_name_and_each_protocol_has_some(shipped):
    assert {(flow.protocol, flow.id) for flow in shipped.flows} == FLOWS
    assert {protocol.id for protocol in shipped.protocols} == {protocol for protocol, _ in FLOWS}
    assert ("oauth2", "dpop") in FLOWS


def test_the_database_holds_exactly_what_the_files_say(builtin_catalog, shipped):
    assert set(loading.everything()) == set(shipped)


def test_every_step_and_term_links_to_the_sections_that_define_it(shipped):
    rfcs = {spec.id for spec in shipped.specs if spec.rfc_number}
    unlinked = [
        each.id
        for each in [*(step for flow in shipped.flows for step in flow.steps), *shipped.terms]
        if not each.references or not all(r.url or r.spec in rfcs for r in each.references)
    ]
    assert unlinked == []


def test_a_step_is_internal_exactly_when_it_stays_with_one_actor(shipped):
    steps = [step for flow in shipped.flows for step in flow.steps]
    assert [s.id for s in steps if (s.type == "internal") != (s.sender == s.receiver)] == []


def test_a_step_has_an_example_message_exactly_when_it_sends_one(shipped):
    steps = [step for flow in shipped.flows for step in flow.steps]
    assert [s.id for s in steps if bool(s.message) == (s.type == "internal")] == []


def checks_under(flow, spec, section):
    return [
        step
        for step in flow.steps
        if step.type == "internal"
        and any((r.spec, r.section) == (spec, section) for r in step.references)
    ]


def unnamed(steps, patterns):
    """The checks that these steps leave out, in their words or from a list of claims."""
    listed = {parameter.name for step in steps for parameter in step.parameters}
    text = " ".join([*(step.description for step in steps), *(f"`{name}`" for name in listed)])
    claims = {"iss", "aud", "exp"}
    unlisted = claims - listed if claims & listed else set()
    return unlisted | {pattern for pattern in patterns.split() if not re.search(pattern, text)}


def test_a_check_of_a_jwt_access_token_names_all_of_its_checks(shipped):
    checks = {}
    for flow in shipped.flows:
        steps = checks_under(flow, "rfc9068", "4")
        if flow.protocol == "oauth2" and flow.id != "token_introspection":
            steps += [step for step in flow.steps if step.id == "check_access_token"]
        if flow.id == "jwt_access_token":  # It gives each check a step.
            checks[flow.id, ""] = steps
        else:
            checks |= {(flow.id, step.id): [step] for step in steps}
    assert ("dpop", "check_access_token") in checks
    wanted = r"`at\+jwt` signature `none` `iss` `aud` `exp`|expiry scope"
    assert {at: lost for at, steps in checks.items() if (lost := unnamed(steps, wanted))} == {}


def test_a_check_of_an_id_token_names_all_of_its_checks(shipped):
    checks = {
        (flow.id, step.id): [step]
        for flow in shipped.flows
        for step in flow.steps
        if step.id == "validate_id_token" or step in checks_under(flow, "oidc-core", "3.1.3.7")
        if step.id != "verify_logout_token"
    }
    assert ("oidc_hybrid", "compare_id_tokens") in checks
    wanted = "signature `alg`|algorithm `iss` `aud` `exp` `nonce`"
    assert {at: lost for at, steps in checks.items() if (lost := unnamed(steps, wanted))} == {}


def test_client_credentials_in_a_header_are_never_required(shipped):
    required = {
        (flow.id, step.id): parameter.required
        for flow in shipped.flows
        for step in flow.steps
        for parameter in step.parameters
        if parameter.name == "Authorization"
        and re.search(r"Basic|client.*credentials", f"{parameter.example} {parameter.description}")
    }
    assert ("client_credentials", "token_request") in required
    assert [at for at in required if required[at]] == []


def test_no_security_note_is_repeated_in_a_flow(shipped):
    notes = Counter((f.id, note) for f in shipped.flows for s in f.steps for note in s.security)
    assert max(notes.values()) == 1


def test_every_flow_has_keywords(shipped):
    assert [flow.id for flow in shipped.flows if len(flow.keywords) < 5] == []


def test_every_link_in_a_term_leads_to_a_page(shipped):
    pages = {f"/protocols/{protocol.id}/" for protocol in shipped.protocols}
    pages |= {f"/terms/{term.id}/" for term in shipped.terms}
    for flow in shipped.flows:
        path = f"/protocols/{flow.protocol}/{flow.id}/"
        pages |= {path, *(f"{path}#step-{step.id}" for step in flow.steps)}
    links = {link for t in shipped.terms for link in re.findall(r"\]\((/[^)]*)", t.description)}
    assert links
    assert links - pages == set()
