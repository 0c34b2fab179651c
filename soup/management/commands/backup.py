from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from soup.database import backups


class Command(BaseCommand):
    help = "Copy the SQLite database, private keys included, to a file that only you can read."
    # The checks would create the database if it is missing.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        backups.back_up(file)
        self.stdout.write(f"Wrote {file}. It holds private keys, so keep it secret.")
