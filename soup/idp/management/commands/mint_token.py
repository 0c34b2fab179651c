from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from soup.idp.site_issuer import site_issuer
from soup.idp.tokens import access_tokens
from soup.keys import keyring

CLIENT_ID = "soup-cli"
MAX_TTL = 10 * 365 * 24 * 60 * 60


class Command(BaseCommand):
    help = "Prints an RFC 9068 access token from the sandbox's issuer."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--sub", default=CLIENT_ID, help="The subject. Default: %(default)s.")
        parser.add_argument(
            "--aud",
            action="append",
            help="The audience; repeat it for several. Default: the sandbox's API, <issuer>/api.",
        )
        parser.add_argument(
            "--scope", action="append", help="Scopes, separated by spaces. Default: none."
        )
        parser.add_argument(
            "--ttl",
            type=int,
            default=site_issuer().lifetimes.access_token,
            metavar="SECONDS",
            help="The lifetime; 0 or less makes an expired token. Default: %(default)s.",
        )
        parser.add_argument("--alg", type=str.upper, choices=keyring.ALGORITHMS, default="RS256")

    def handle(self, *args: Any, **options: Any) -> None:
        subject, audiences = options["sub"].strip(), _values(options["aud"])
        scopes = " ".join(_values(options["scope"])).split()
        for name, values in (("sub", [subject]), ("aud", audiences), ("scope", scopes)):
            if not all(value and value.isprintable() for value in values):
                raise CommandError(f"--{name} must be printable text, and not empty.")
        if abs(options["ttl"]) > MAX_TTL:
            raise CommandError(f"--ttl must be within {MAX_TTL} seconds (ten years) of zero.")
        token = access_tokens.mint(
            site_issuer(),
            subject=subject,
            client_id=CLIENT_ID,
            audience=audiences[0] if len(audiences) == 1 else audiences,
            scope=" ".join(dict.fromkeys(scopes)),
            ttl=options["ttl"],
            alg=options["alg"],
        )
        self.stdout.write(token)


def _values(option: str | list[str] | None) -> list[str]:
    """The command line gives a list, and call_command() whatever its caller passed."""
    return [value.strip() for value in ([option] if isinstance(option, str) else option or [])]
