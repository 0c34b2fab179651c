from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from soup.database import backups


class Command(BaseCommand):
    help = "Check a backup, and put it in the place of the SQLite database."
    # The checks would open the database, which may be missing or damaged.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        kept = backups.restore(file)
        self.stdout.write(f"Restored {file}. Start the site again.")
        if kept:
            self.stdout.write(f"The database that it replaced is kept as {kept}.")
