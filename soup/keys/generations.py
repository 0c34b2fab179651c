"""Keeps a party's certificates in step with the keyring.

One is made when it is first needed in a generation, so a site that never uses a party has none.
"""

from collections.abc import Callable

from django.views.decorators.debug import sensitive_variables

from soup.keys import keyring
from soup.keys.models import StoredCertificate


@sensitive_variables()
def rows_of(party: str, generate: Callable[[int], tuple[str, str]]) -> list[tuple[int, str, str]]:
    """Newest first, each generation with the certificate and private PEM that `generate` gave."""
    generation = keyring.current_generation() or 1
    stored = StoredCertificate.objects.filter(party=party)
    query = stored.values_list("generation", "certificate_pem", "private_pem")
    rows = list(query)
    if rows and rows[0][0] >= generation:
        return rows
    keyring.ensure_keys()
    certificate, private = generate(generation)
    row = StoredCertificate(
        party=party, generation=generation, certificate_pem=certificate, private_pem=private
    )
    # Of several processes that add the same one, the unique constraint lets one succeed.
    StoredCertificate.objects.bulk_create([row], ignore_conflicts=True)
    return list(query.all())
