from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from soup import collector
from soup.provider import startup


class Command(BaseCommand):
    help = "Serve a throwaway OpenID Connect and SAML provider, for an application's own tests."
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--force-color", "--no-color", "--pythonpath", "--settings"),
        *("--traceback", "--verbosity", "--version"),
    }

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on")
        parser.add_argument("--port", type=int, default=9400, help="port, or 0 for any free one")
        parser.add_argument(
            "--config", type=Path, metavar="FILE", help="issuers' controls, in YAML or JSON"
        )

    def handle(self, *, host: str, port: int, config: Path | None, **options: Any) -> None:
        if settings.configured:
            raise CommandError("Run `soup provider` as a process of its own.")
        with collector.importing():
            server = startup.listen(host, port, config)
        if not server.is_loopback:
            self.stderr.write(
                f"Warning: anyone who can reach {host} port {server.port} can sign in as anybody, "
                "change the controls, and have this machine post to addresses that they choose."
            )
        issuer = f"{server.url}/{server.first_issuer}"
        self.stdout.write(f"Issuer     {issuer}")
        self.stdout.write(f"Discovery  {issuer}/.well-known/openid-configuration")
        self.stdout.write(f"SAML       {issuer}/saml/metadata")
        self.stdout.write(f"Controls   {issuer}/control")
        self.stdout.write("Any other name is an issuer too. Nothing is kept. To get a token:\n\n")
        self.stdout.write(f"  {server.example}")
        self.stdout.flush()
        server.run()
