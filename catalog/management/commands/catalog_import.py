import getpass
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from catalog.files.importing import import_files
from catalog.files.problems import BadFiles
from catalog.files.reading import sources
from catalog.files.upgrading import BUILTIN
from catalog.history.changes import BrokenLink


class Command(BaseCommand):
    help = "Add the records of catalog files, and list those that differ from the database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="*", metavar="PATH", help="a file or a folder")
        flags = {
            "--builtin": "read the built-in catalog too",
            "--overwrite": "replace the records that differ",
            "--replace": "overwrite, and remove what the files lack",
            "--dry-run": "report and change nothing",
        }
        for flag, meaning in flags.items():
            parser.add_argument(flag, action="store_true", help=meaning)

    def handle(self, *args: str, **options: Any) -> None:
        paths = [BUILTIN] * options["builtin"] + [Path(path) for path in options["paths"]]
        if not paths:
            raise CommandError("Name a file or a folder, or give --builtin.")
        modes = {name: options[name] for name in ("overwrite", "replace", "dry_run")}
        try:
            report = import_files(sources(paths), **modes, by=f"{_operator()} at the command line")
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}.") from None
        except (BadFiles, BrokenLink) as error:
            raise CommandError(f"Nothing was imported.\n{error}") from None
        for line in (*report.lines(), report.summary()):
            self.stdout.write(line)
        for warning in report.warnings:
            self.stdout.write(f"Warning: {warning}")
        if report.differing:
            self.stdout.write("Give --overwrite to replace the records that differ.")
        if options["dry_run"]:
            self.stdout.write("This was a dry run: nothing was changed.")


def _operator() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "someone"
