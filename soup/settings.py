"""Django's settings, from the variables that docs/configuration.md lists."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_dir

from mcp_endpoint.shared import LOOPBACK, revisions
from soup import __version__, logs
from soup import environment as env

_PACKAGE = Path(__file__).resolve().parent

DEBUG = env.read("SHOWCASE_DEBUG", env.boolean, "false")
DATA_DIR = env.read("SHOWCASE_DATA_DIR", env.data_directory, user_data_dir("protocol-soup"))
SECRET_KEY = env.read("SHOWCASE_SECRET_KEY", lambda key: key or env.stored_secret_key(DATA_DIR))

# Addresses

BASE_URL = env.read("SHOWCASE_BASE_URL", env.origin, "http://localhost:8000")
IDP_ISSUER = f"{BASE_URL}/idp"
_base = urlsplit(BASE_URL)
_port = f":{_base.port}" if _base.port else ""
_host = _base.netloc.removesuffix(_port)
ALLOWED_HOSTS = list(LOOPBACK) if _host in LOOPBACK else [_host]
CSRF_TRUSTED_ORIGINS = [f"{_base.scheme}://{host}{_port}" for host in ALLOWED_HOSTS]

_cors_origins = env.read("SHOWCASE_CORS_ORIGINS", env.origins)
CORS_ALLOW_ALL_ORIGINS = "*" in _cors_origins
CORS_ALLOWED_ORIGINS = [origin for origin in _cors_origins if origin != "*"]
CORS_EXPOSE_HEADERS = ["retry-after"]
# /mcp answers the same origins itself. The provider and the discovery documents answer any.
CORS_URLS_REGEX = r"^/api/"

# Security

_https = _base.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _https else 0
# The proxy that ends TLS redirects http to https. Behind two proxies, doing it here could loop.
SILENCED_SYSTEM_CHECKS = ["security.W008"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "data:"],
        "font-src": [SELF],
        "connect-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# Applications

# Tools are listed in this order, and the first app with a command of some name supplies it.
INSTALLED_APPS = [
    "soup",
    "catalog",
    "soup.keys",
    "soup.idp",
    "soup.services.credentials",
    "soup.services.demo",
    "soup.services.http_signatures",
    "soup.services.otp",
    "soup.services.saml",
    "soup.services.scim",
    "soup.services.spiffe",
    "soup.services.ssf",
    "soup.services.webauthn",
    "soup.inspector",
    "soup.runs",
    "soup.pages",
    "mcp_endpoint",
    "corsheaders",
    "csp",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "nested_admin",
    "rest_framework",
    "reversion",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "soup.middleware.fast_path.skip_page_middleware",
    "soup.middleware.agent_cluster.key_by_origin",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "soup.middleware.revalidation.revalidate_pages",
    "csp.middleware.CSPMiddleware",
    "soup.middleware.rate_limits.limit_requests",
    "soup.middleware.sizes.limit_heads",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "soup.middleware.sizes.limit_forms",
    "soup.middleware.outages.OutageMiddleware",
]
ROOT_URLCONF = "soup.urls"
WSGI_APPLICATION = "soup.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel has the templates inside the package, and a checkout beside it.
        "DIRS": [_PACKAGE / "templates", _PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
FORM_RENDERER = "catalog.admin.rendering.Renderer"
# Static files are served from the packages that hold them, so there is nothing to collect.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
USE_I18N = False
TIME_ZONE = "UTC"
# The admin posts a whole flow as one form, along with the flow as it was opened.
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

LOGGING = logs.configuration(
    {
        "mcp_endpoint": {"level": "INFO"},
        # The pool warns of each failed attempt to connect; the request that fails says it once.
        "psycopg.pool": {"level": "ERROR"},
    }
)

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "soup.sqlite3"}
_database: dict[str, Any] = _sqlite | env.read("DATABASE_URL", env.database)
if _database["ENGINE"].endswith("sqlite3"):
    _database["CONN_MAX_AGE"] = None
    # IMMEDIATE makes a writer wait its turn at BEGIN, where a deferred one fails midway.
    _database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 30}
    # Each of a worker's threads would keep 2 MB of pages that the system's cache has already.
    _database["OPTIONS"]["init_command"] = "PRAGMA cache_size = -256"
else:
    _database.setdefault("CONN_HEALTH_CHECKS", True)
    _database["OPTIONS"].setdefault("connect_timeout", 3)
    if _database["OPTIONS"].pop("pool"):
        _pool = {"min_size": 1, "max_size": 10, "timeout": 5, "reconnect_timeout": 3}
        _database["OPTIONS"]["pool"] = _pool
DATABASES = {"default": _database}

# Interfaces

_rate = env.read("SHOWCASE_RATE_LIMIT", env.rate, "600/minute")
SITE_RATE_LIMIT = env.read("SHOWCASE_SITE_RATE_LIMIT", env.rate, env.site_rate(_rate))
MCP_ENDPOINT: dict[str, Any] = {
    "NAME": "protocol-sandbox",
    "VERSION": __version__,
    "TITLE": "Protocol Soup",
    "DESCRIPTION": "How OAuth, OpenID Connect, SAML and other identity protocols really work.",
    "INSTRUCTIONS": (
        "A catalog of identity protocols, cited to their specifications. For an error code, claim, "
        "parameter or abbreviation, call look_up_term. For any other question, what an RFC says "
        "included, call search_catalog with a limit of 5. Then read a term that it finds with "
        "look_up_term, or a flow's step with describe_protocol_flow, which gives its example "
        "message too. inspect_message explains a token, URL, SAML message or HAR file that the "
        "user holds."
    ),
    "BASE_URL": BASE_URL,
    "PROTOCOL_VERSIONS": env.read(
        "SHOWCASE_MCP_VERSIONS", env.mcp_revisions, ",".join(revisions.DEFAULT)
    ),
    "REQUIRE_HEADERS": env.read("SHOWCASE_MCP_REQUIRE_HEADERS", env.boolean, "true"),
    "RATE_LIMIT": _rate,
    "OTHER_RATE_LIMIT": SITE_RATE_LIMIT,
    "RATE_LIMIT_STORAGE": env.read("REDIS_URL", env.redis_url) or "memory://",
    "TRUSTED_PROXIES": env.read("SHOWCASE_TRUSTED_PROXIES", env.count, "0"),
    "AUTH_ISSUER": env.read("SHOWCASE_MCP_AUTH_ISSUER", env.issuer),
}
_token_settings: dict[str, Any] = {
    "AUTH_TYPES": env.read("SHOWCASE_MCP_AUTH_TYPES", env.words),
    "AUTH_AUDIENCES": env.read("SHOWCASE_MCP_AUTH_AUDIENCES", env.words),
    "AUTH_CLIENT_IDS": env.read("SHOWCASE_MCP_AUTH_CLIENT_IDS", env.words),
    "AUTH_LEEWAY": env.read("SHOWCASE_MCP_AUTH_LEEWAY", env.count, "0"),
    "AUTH_SCOPES": env.read("SHOWCASE_MCP_AUTH_SCOPES", env.words),
    "AUTH_VERIFIER": env.read("SHOWCASE_MCP_AUTH_VERIFIER", str),
}
MCP_ENDPOINT |= {key: value for key, value in _token_settings.items() if value}
if not MCP_ENDPOINT["AUTH_ISSUER"] and (_set := _token_settings.keys() & MCP_ENDPOINT.keys()):
    raise ImproperlyConfigured(f"SHOWCASE_MCP_{min(_set)}: it needs SHOWCASE_MCP_AUTH_ISSUER too.")
if MCP_ENDPOINT["AUTH_ISSUER"] == IDP_ISSUER:
    # Fetching our own keys over a socket can deadlock a busy worker.
    MCP_ENDPOINT["AUTH_KEYS"] = "soup.keys.keyring.verification_keys"
    MCP_ENDPOINT["AUTH_REVOKED"] = "soup.idp.tokens.own_endpoints.is_revoked"
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["soup.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": ["soup.api.throttle.ApiThrottle"],
    "EXCEPTION_HANDLER": "soup.api.errors.handle",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Protocol Soup API",
    "DESCRIPTION": "The catalog, the inspector and the sandbox, as JSON. No sign-in.",
    "VERSION": __version__,
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
