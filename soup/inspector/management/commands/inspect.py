import json
import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from soup.inspector import results, terminal
from soup.inspector.findings import UnreadableInput
from soup.inspector.inspection import inspect
from soup.inspector.result_types import InspectRequest

MAX_FILE = 100 * 2**20


class Command(BaseCommand):
    help = "Explain an identity message or a HAR file. Nothing is stored, sent or fetched."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", nargs="?", default="-", help="Standard input by default.")
        add("--key", metavar="FILE", help="The signer's public key, or its SAML metadata.")
        add("--secret", metavar="FILE", help="The secret of an HS256, HS384 or HS512 token.")
        add("--issuer", help="The issuer or entity ID that you expect.")
        add("--audience", help="The audience that you expect. For WebAuthn, your origin.")
        add("--nonce", help="The nonce, SAML request ID or WebAuthn challenge that you sent.")
        add("--at", metavar="TIME", help="When it was received, in ISO 8601. Now by default.")
        add("--json", action="store_true", help="Print the result of the tool inspect_message.")

    def handle(self, *, file: str, key: str | None, secret: str | None, **options: Any) -> None:
        if [file, key, secret].count("-") > 1:
            raise CommandError("Only one of FILE, --key and --secret can be standard input.")
        asked = InspectRequest(
            text=_read(file, "FILE"),
            key=_read(key, "--key"),
            issuer=options["issuer"],
            audience=options["audience"],
            nonce=options["nonce"],
            at=options["at"],
        )
        try:
            reading = inspect(
                asked, secret=_read(secret, "--secret").rstrip("\r\n"), limit=MAX_FILE
            )
        except UnreadableInput as error:
            raise CommandError(error) from None
        if options["json"]:
            self.stdout.write(json.dumps(results.as_json(reading), indent=2))
        else:
            self.stdout.write(terminal.text(reading))


def _read(name: str | None, option: str) -> str:
    if name is None:
        return ""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
            data = stream.read(MAX_FILE + 1)
    except OSError as error:
        # The name may be the secret or the token itself, so it is not repeated.
        raise CommandError(f"{option} must name a file, or be -. {error.strerror}.") from None
    if len(data) > MAX_FILE:
        raise CommandError(f"{option} is over the limit of {MAX_FILE // 2**20} MiB.")
    return data.decode(json.detect_encoding(data), "replace")
