"""Sets Django up with as little as the provider needs. It reads no variable and writes no file."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

import django
from csp.constants import NONE, SELF
from django.conf import settings

from soup import logs

if TYPE_CHECKING:
    from soup.provider.server import Listener

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the templates inside the package, and a checkout beside it.
_TEMPLATES = [_PACKAGE / "templates", _PACKAGE.parent / "templates"]
_SETTINGS: dict[str, Any] = {
    "INSTALLED_APPS": ["soup.keys", "soup.idp", "soup.services.saml"],
    "MIDDLEWARE": [
        "soup.provider.mounting.mount",
        "soup.provider.without_browser.forms_as_json",
        "csp.middleware.CSPMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
    ],
    "ROOT_URLCONF": "soup.provider.urls",
    "TEMPLATES": [
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            # Those in provider/ replace the site's of the same name.
            "DIRS": [*(folder / "provider" for folder in _TEMPLATES), *_TEMPLATES],
        }
    ],
    # A transaction for each request lets a fault undo it.
    "DATABASES": {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": ":memory:",
            "ATOMIC_REQUESTS": True,
        }
    },
    "DEFAULT_AUTO_FIELD": "django.db.models.BigAutoField",
    "CONTENT_SECURITY_POLICY": {"DIRECTIVES": {"default-src": [SELF, "data:"], "base-uri": [NONE]}},
    # Cookies ignore the port, and the application on this host may be Django's too.
    "CSRF_COOKIE_NAME": "soup_provider_csrf",
    # No issuer's name starts with an underscore.
    "STATIC_URL": "/_static/",
    "STATICFILES_DIRS": [_PACKAGE / "static", _PACKAGE / "idp/static"],
    "MCP_ENDPOINT": {"RATE_LIMIT": None},
    "LOGGING": logs.configuration({"waitress.queue": {"level": "ERROR"}}),
    "TIME_ZONE": "UTC",
    "USE_I18N": False,
}


def listen(host: str, port: int, config: Path | None) -> "Listener":
    """A server that has its port, and has yet to run. Raises CommandError."""
    settings.configure(SECRET_KEY=secrets.token_urlsafe(50), **_SETTINGS)
    django.setup()
    # It imports models.
    from soup.provider.server import Listener

    return Listener(host, port, config)
