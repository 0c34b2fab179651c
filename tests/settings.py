"""The site's settings on a data directory and a database of their own."""

import os
import tempfile

from tests import databases

for _name in [name for name in os.environ if name.startswith("SHOWCASE_") or name == "REDIS_URL"]:
    del os.environ[_name]
os.environ["SHOWCASE_DATA_DIR"] = tempfile.mkdtemp(dir=databases.SHARED)
os.environ["SHOWCASE_RATE_LIMIT"] = "1000000/minute"

from soup.settings import *  # noqa: E402, F403
from soup.settings import DATA_DIR, DATABASES  # noqa: E402

DATABASES["default"]["NAME"] = databases.name(DATA_DIR)
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Finding every static file for each test's client is slow; this finds one when it is asked for.
WHITENOISE_AUTOREFRESH = True
