import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from soup import collector, server


class Command(BaseCommand):
    help = "Bring the database up to date and serve the site."
    # The other checks are of the code, which no variable can change.
    requires_system_checks = ["mcp_endpoint", "urls"]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on")
        parser.add_argument("--port", type=int, default=8000, help="port to listen on")
        parser.add_argument("--workers", type=int, default=1, help="number of processes")

    def check(self, *args: Any, **kwargs: Any) -> None:
        """Checking the URLs imports the views."""
        # REST framework imports this if it can, and with it psycopg: 9 MB that SQLite never uses.
        sys.modules.setdefault("django.contrib.postgres", None)  # type: ignore[arg-type]
        with collector.importing():
            super().check(*args, **kwargs)

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if not 0 < port < 2**16:
            raise CommandError("--port must be between 1 and 65535.")
        try:
            address = server.free_address(host, port)
        except OSError as error:
            raise CommandError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
        call_command("migrate", verbosity=0, if_needed=True)
        self.announce()
        # Workers are forked, and must not inherit a connection.
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]
        server.Server(address, port, workers).run()

    def announce(self) -> None:
        self.stdout.write(f"Site   {settings.BASE_URL}/")
        self.stdout.write(f"MCP    {settings.BASE_URL}/mcp")
        self.stdout.write(f"Admin  {settings.BASE_URL}/admin/")
        if not User.objects.filter(is_superuser=True).exists():
            program = sys.argv[0] if Path(sys.argv[0]).stem == "soup" else "python -m soup"
            self.stdout.write(f"To create an admin, run: {program} createsuperuser")
        self.stdout.flush()
