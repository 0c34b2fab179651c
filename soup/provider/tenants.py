"""All that is kept for each issuer's name, besides its rows."""

import secrets
from typing import Any

from django.apps import apps

from soup.idp.models import IssuerRow
from soup.provider.controls import Controls
from soup.provider.journal import Journal
from soup.provider.keys import MemoryKeys
from soup.sandbox.refusals import Refusal
from soup.sandbox.visitor_rows import VisitorRow

MAX_ISSUERS = 1_000
NAME = r"[A-Za-z0-9][A-Za-z0-9._-]{0,127}"
NAME_RULE = (
    "An issuer's name is up to 128 letters, digits, dots, - and _, and starts with no symbol."
)

# The controls that the config file gives each name.
configured: dict[str, dict[str, Any]] = {}


class Tenant:
    def __init__(self, name: str) -> None:
        self.name = name
        # What marks its rows.
        self.mark = secrets.token_hex(8)
        self.controls = Controls().changed(configured.get(name, {}))
        self.keys = MemoryKeys()
        self.journal = Journal()


_kept: dict[str, Tenant] = {}


def find(name: str) -> Tenant:
    """A new one lasts only if it is kept."""
    return _kept.get(name) or Tenant(name)


def first_name() -> str:
    """The one to show as an example."""
    return next(iter(configured), "default")


def keep(tenant: Tenant, *, for_browser: bool = False) -> None:
    """Making room would disturb another test. The config file's issuers always have room.

    Any web page can have a browser ask for new ones, so half of the room is closed to browsers.
    """
    taken, cap = _kept.keys() | configured.keys(), MAX_ISSUERS // 2 if for_browser else MAX_ISSUERS
    if tenant.name not in taken and len(taken) >= cap:
        problem = (
            f"There are {len(taken)} issuers already. Send DELETE to /<name>/control when a test "
            "ends, or start the provider again."
        )
        raise Refusal("issuers.cap", problem, 429)
    _kept[tenant.name] = tenant


def forget(tenant: Tenant) -> None:
    _kept.pop(tenant.name, None)
    for model in apps.get_models():
        if issubclass(model, IssuerRow):
            model._default_manager.filter(issuer=tenant.mark).delete()
        elif issubclass(model, VisitorRow):
            model._default_manager.filter(pool=tenant.mark).delete()
