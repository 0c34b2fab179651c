"""The relying party's checks. Each answer lists those that passed, with what they saw."""

from dataclasses import dataclass, field

from django.utils.text import Truncator

from soup.sandbox.refusals import Refusal

RULES = {
    "account.known": "The user handle must be that of an account.",
    "account.user_handle": "A user handle must be that of the account that is signing in.",
    "account.credential": "The credential must belong to the account that is signing in.",
    "client_data.type": "The client data's type must be that of this ceremony.",
    "client_data.challenge": "The challenge must be the one that was issued for this ceremony.",
    "client_data.origin": "The origin must be exactly the site's own.",
    "client_data.cross_origin": "crossOrigin must not be true, since no other site may frame this.",
    "authenticator_data.rp_id_hash": "rpIdHash must be the SHA-256 hash of the site's RP ID.",
    "authenticator_data.user_present": "The UP flag must say that a user was present.",
    "authenticator_data.user_verified": "The UV flag must say that the user was verified.",
    "authenticator_data.backup": "The BS flag (backed up) may be set only with BE (eligible).",
    "authenticator_data.algorithm": "The public key must be for an algorithm that was offered.",
    "attestation.statement": "The attestation statement must be valid for its format.",
    "credential.id": "The credential ID must be the authenticator's, and at most 1,023 bytes.",
    "credential.unique": "The credential ID must not be registered to anyone yet.",
    "assertion.signature": "The signature must verify with the stored public key.",
    "assertion.counter": "The counter must be above the stored one, unless both are zero.",
}


@dataclass(eq=False)
class FailedCheck(Refusal):
    passed: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Checklist:
    passed: dict[str, object] = field(default_factory=dict)

    def failure(self, check: str, why: str) -> FailedCheck:
        return FailedCheck(check, f"{RULES[check]} {Truncator(why).chars(300)}", passed=self.passed)

    def require(self, check: str, holds: bool, seen: object, otherwise: str) -> None:
        if not holds:
            raise self.failure(check, otherwise)
        self.passed[check] = seen

    def compare(self, check: str, received: str, expected: str) -> None:
        otherwise = f"Expected '{expected}', but received '{received}'."
        self.require(check, received == expected, received, otherwise)
