from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from soup.keys import keyring


class Command(BaseCommand):
    help = (
        "Makes new signing keys, SAML certificates and SPIFFE roots. The old ones keep verifying."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--revoke-old",
            action="store_true",
            help="Delete the old keys, as after a leak. Every token they signed stops verifying.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        keyring.rotate(revoke_old=options["revoke_old"])
        if options["verbosity"]:
            for alg in keyring.ALGORITHMS:
                self.stdout.write(f"{alg} now signs with {keyring.signing_key(alg).kid}")
