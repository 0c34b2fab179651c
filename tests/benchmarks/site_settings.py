"""The site's settings, with the tool in mcp_tools.py."""

from soup.settings import *  # noqa: F403
from soup.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.benchmarks"]
