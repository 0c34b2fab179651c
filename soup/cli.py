"""The entry point of `soup`, `python -m soup` and `manage.py`."""

import argparse
import os
import sys
from importlib import import_module

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line, load_command_class
from django.core.management.base import handle_default_options
from django.db import OperationalError

from soup import collector

# These work on a new data directory, so the database is brought up to date before they run.
NEED_DATABASE = {
    "catalog_export",
    "catalog_import",
    "createsuperuser",
    "inspect",
    "mcp_stdio",
    "mcp_tools",
    "mint_token",
    "rotate_keys",
}


def main() -> None:
    command, *options = sys.argv[1:] or ["help"]
    if command == "provider":
        # It has settings of its own. The site's would make a data directory.
        load_command_class("soup", command).run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "soup.settings")
    if not os.environ.get("SHOWCASE_BASE_URL") and (port := _port(command, options)):
        os.environ["SHOWCASE_BASE_URL"] = f"http://localhost:{port}"
    try:
        with collector.importing():
            # Django would hide a bad setting behind "Unknown command", or show it as a traceback.
            import_module(os.environ["DJANGO_SETTINGS_MODULE"])
            # This one's reloader has to outlive a mistake in an app.
            if command != "runserver":
                _apply_settings_options(options)
                django.setup()
        if command in NEED_DATABASE and not {"-h", "--help"} & set(options):
            call_command("migrate", verbosity=0, if_needed=True)
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(f"The database cannot be used: {' '.join(str(error).split())}")


def _apply_settings_options(options: list[str]) -> None:
    """Django reads these only after `main` has set it up."""
    parser = argparse.ArgumentParser(prog="soup", add_help=False, allow_abbrev=False)
    parser.add_argument("--settings")
    parser.add_argument("--pythonpath")
    handle_default_options(parser.parse_known_args(options)[0])


def _port(command: str, options: list[str]) -> int | None:
    """The port that this command line will serve on, which settings need before it is parsed."""
    parser = argparse.ArgumentParser(prog=f"soup {command}", add_help=False)
    if command == "serve":
        parser.add_argument("--port", default="")
    elif command == "runserver":
        parser.add_argument("port", nargs="?", default="")
        # These take a value, which is not the port. -6 would pass for a negative number.
        parser.add_argument("-v", "--verbosity", "--settings", "--pythonpath")
        parser.add_argument("-6", action="store_true")
    else:
        return None
    port = parser.parse_known_args(options)[0].port.rpartition(":")[2]
    return int(port) if port.isdecimal() and 0 < int(port) < 2**16 else None
