"""The events that the transmitter sends. Their details are fixed, so a caller chooses no claim."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_CAEP = "https://schemas.openid.net/secevent/caep/event-type/"
_RISC = "https://schemas.openid.net/secevent/risc/event-type/"

VERIFICATION = "https://schemas.openid.net/secevent/ssf/event-type/verification"


@dataclass(frozen=True)
class EventType:
    uri: str
    details: Mapping[str, Any]
    has_timestamp: bool = True

    @property
    def name(self) -> str:
        return self.uri.rpartition("/")[2]

    def at(self, now: int) -> dict[str, Any]:
        return {**self.details} | ({"event_timestamp": now} if self.has_timestamp else {})


def _caep(name: str, cause: str, reason: str, **details: object) -> EventType:
    common = {"initiating_entity": cause, "reason_admin": {"en": reason}}
    return EventType(_CAEP + name, common | details)


SESSION_REVOKED = _caep(
    "session-revoked",
    "admin",
    "Laptop reported stolen",
    reason_user={"en": "You were signed out by your administrator."},
)
CREDENTIAL_CHANGE = _caep(
    "credential-change",
    "user",
    "Self-service password change",
    credential_type="password",
    change_type="update",
)
ACCOUNT_DISABLED = EventType(f"{_RISC}account-disabled", {"reason": "hijacking"}, False)
ACCOUNT_ENABLED = EventType(f"{_RISC}account-enabled", {}, False)
CREDENTIAL_COMPROMISE = EventType(f"{_RISC}credential-compromise", {"credential_type": "password"})

SUPPORTED = {
    event_type.uri: event_type
    for event_type in (
        SESSION_REVOKED,
        CREDENTIAL_CHANGE,
        _caep("token-claims-change", "admin", "Role changed", claims={"role": "read-only"}),
        _caep(
            "assurance-level-change",
            "user",
            "Signed in with a second factor",
            namespace="NIST-AAL",
            current_level="nist-aal2",
            previous_level="nist-aal1",
            change_direction="increase",
        ),
        _caep(
            "risk-level-change",
            "system",
            "Password found in a breach",
            principal="USER",
            current_level="HIGH",
            previous_level="LOW",
            risk_reason="PASSWORD_FOUND_IN_DATA_BREACH",
        ),
        ACCOUNT_DISABLED,
        ACCOUNT_ENABLED,
        EventType(f"{_RISC}account-purged", {}, False),
        CREDENTIAL_COMPROMISE,
    )
}
