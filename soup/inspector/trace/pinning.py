"""Finds the message where a trace went wrong, and the step whose check that broke."""

from itertools import takewhile

from catalog import records
from catalog.models import StepType
from catalog.queries import CatalogFlow
from soup.inspector.findings import worst_first
from soup.inspector.result_types import Finding
from soup.inspector.trace.sighting import Sighting, last

# The steps that make a check, where it is not the first one after the message.
_CHECKED_AT = {
    ("pkce_mismatch",): ["check_verifier"],
    ("code_reused", "redirect_uri_mismatch"): ["check_code"],
    ("in_response_to_mismatch",): ["check_replay", "check_assertion"],
    ("assertion_replayed",): ["check_replay", "check_artifact", "check_assertion"],
    ("expired", "not_yet_valid", "audience_mismatch", "issuer_mismatch"): ["check_assertion"],
    ("recipient_mismatch", "destination_mismatch"): ["check_assertion"],
    ("client_data_invalid", "origin_mismatch", "challenge_mismatch"): ["check_client_data"],
    ("verification_required", "user_not_present", "flags_invalid"): ["check_authenticator_data"],
    ("counter_regressed",): ["check_counter"],
}
# The check that each error of a silent sign-in comes from, by the id of the error's term.
_SILENT_CHECKS = {
    "login_required": "check_session",
    "account_selection_required": "check_session",
    "interaction_required": "check_session",
    "consent_required": "check_consent",
}
_USERS_ERRORS = ("access_denied", "AuthnFailed")
_USERS_STEPS = ("user_approval", "authenticate_user", "user_authentication")


def failure(seen: list[Sighting]) -> Sighting | None:
    """The first fault of the last attempt that has one, since recording stops after a failure."""
    faulty: list[Sighting] = []
    sound: list[Sighting] = []
    for each in reversed(seen):
        if not each.reading.has_error:
            sound.append(each)
        elif not _was_overcome(each, sound):
            faulty.insert(0, each)
    if not faulty:
        return None
    latest = max((each.opening for each in faulty), key=seen.index)
    return next(each for each in faulty if each.opening is latest)


def fault_of(failed: Sighting) -> Finding:
    return worst_first(list(failed.reading.every_finding()))[0]


def failed_step(failed: Sighting, flow: CatalogFlow, placed: dict[Sighting, str]) -> str | None:
    if not (own := placed.get(failed)):
        return None
    fault, ids = fault_of(failed), [step.id for step in flow.steps]
    if failed.fact("error") in _USERS_ERRORS and not failed.envelope.is_response:
        return next((id for id in _USERS_STEPS if id in ids), own)
    if failed.role == "error":
        return own
    silent = {_SILENT_CHECKS.get(term.id) for term in failed.reading.errors}
    if check := next((id for id in ids if id in silent), None):
        return check
    if fault["code"] in ("oauth_error", "saml_status"):
        request = placed.get(failed.follows) if failed.follows else None
        return (request and refusing_step(failed, flow, request)) or own
    is_returning = failed.role.endswith(("_response", "_redirect"))
    if fault["code"] in ("blocked", "sign_in_loop") or (
        fault["code"] == "refused" and is_returning
    ):
        # Which of the receiver's checks it was cannot be seen.
        return own
    later = ids[ids.index(own) :]
    named = (id for id in _checks_of(failed, fault) if id in later)
    return next(named, None) or next(iter(_checks_after(flow, own)), own)


def refusing_step(error: Sighting, flow: CatalogFlow, request_step: str) -> str | None:
    """Of the checks made of a request, the one that the error's term names, or else the first."""
    checks = _checks_after(flow, request_step)
    named = {path for term in error.reading.errors for path in term.steps}
    return max(checks, key=lambda id: records.step_path(flow, id) in named, default=None)


def _checks_of(failed: Sighting, fault: Finding) -> list[str]:
    if fault["code"] == "hash_mismatch":
        return [f"check_{fault['message'].split()[0]}", "validate_id_token"]
    if any(p.name == "id_token" and fault in p.every_finding() for p in failed.reading.parts):
        return ["validate_id_token", "compare_id_tokens"]
    named = [id for codes, steps in _CHECKED_AT.items() if fault["code"] in codes for id in steps]
    return [*named, "verify_assertion"] if named else []


def steps_after(flow: CatalogFlow, step_id: str) -> tuple[records.StepRecord, ...]:
    return flow.steps[[step.id for step in flow.steps].index(step_id) + 1 :]


def _checks_after(flow: CatalogFlow, step_id: str) -> list[str]:
    later = steps_after(flow, step_id)
    return [step.id for step in takewhile(lambda step: step.type == StepType.INTERNAL, later)]


def _was_overcome(faulty: Sighting, later: list[Sighting]) -> bool:
    """A lenient server went on, or an app recovered as it should. `later` have no errors."""
    if faulty.answers and faulty.status < 400:
        return not any(answer.fact("error") for answer in faulty.answers)
    call = (
        faulty.follows
        if faulty.follows and (faulty.role == "error" or faulty.fact("error"))
        else faulty
    )
    is_routine = call.role == "resource_request" or call.fact("prompt") == "none"
    if (is_routine or call.fact("refresh_token")) and last(later, "authorization_response"):
        return True
    return call.role in ("resource_request", "scim") and any(
        (each.envelope.method, each.envelope.url) == (call.envelope.method, call.envelope.url)
        and 0 < each.status < 400
        for each in later
    )
