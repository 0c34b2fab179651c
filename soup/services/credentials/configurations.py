"""The kinds of credential that the issuer has, and what each says about a demo user."""

from dataclasses import dataclass
from typing import Any

from soup.sandbox.users import DEMO_USERS
from soup.services.credentials.addresses import issuer_id

FORMAT = "dc+sd-jwt"

_RECORDS: dict[str, dict[str, Any]] = {
    "demo-user-1": {
        "birthdate": "1988-04-12",
        "department": "Sales",
        "roles": ["manager", "first aider"],
        "profession": "Architect",
    },
    "demo-user-2": {
        "birthdate": "2001-09-30",
        "department": "Research",
        "roles": ["chemist", "fire warden"],
        "profession": "Pharmacist",
    },
}


@dataclass(frozen=True)
class CredentialConfiguration:
    id: str
    name: str
    scope: str
    # Each is selectively disclosable.
    claims: tuple[str, ...]
    needs_review: bool = False

    @property
    def vct(self) -> str:
        return f"{issuer_id()}/{self.scope}"

    def claims_of(self, sub: str) -> dict[str, Any]:
        user = DEMO_USERS[sub]
        names = {"given_name": user.given_name, "family_name": user.family_name}
        record = _RECORDS[sub] | names | {"email": user.email, "age_over_18": True}
        return {name: record[name] for name in self.claims}


BADGE = CredentialConfiguration(
    "EmployeeBadge",
    "Employee badge",
    "employee_badge",
    ("given_name", "family_name", "email", "birthdate", "age_over_18", "department", "roles"),
)
LICENSE = CredentialConfiguration(
    "ProfessionalLicense",
    "Professional license",
    "professional_license",
    ("given_name", "family_name", "profession"),
    needs_review=True,
)
CONFIGURATIONS = {each.id: each for each in (BADGE, LICENSE)}
