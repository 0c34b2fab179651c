"""Keeps a party's certificates in step with the keyring.

One is made when it is first needed in a generation, so a site that never uses a party has none.
"""

from collections.abc import Callable

from django.db import connection
from django.views.decorators.debug import sensitive_variables

from soup.keys import keyring
from soup.keys.models import StoredCertificate, StoredKey

# A SAML request can need the keys of three parties, and the ORM is slow to build a query.
_QUERY = f"""
    SELECT generation, certificate_pem, private_pem,
        (SELECT MAX(generation) FROM {StoredKey._meta.db_table})
    FROM {StoredCertificate._meta.db_table} WHERE party = %s ORDER BY generation DESC
"""


@sensitive_variables()
def rows_of(party: str, generate: Callable[[int], tuple[str, str]]) -> list[tuple[int, str, str]]:
    """Newest first, each generation with the certificate and private PEM that `generate` gave."""
    rows, is_current = _stored(party)
    if is_current:
        return rows
    keyring.ensure_keys()
    generation = keyring.current_generation()
    certificate, private = generate(generation)
    row = StoredCertificate(
        party=party, generation=generation, certificate_pem=certificate, private_pem=private
    )
    # Of several processes that add the same one, the unique constraint lets one succeed.
    StoredCertificate.objects.bulk_create([row], ignore_conflicts=True)
    return _stored(party)[0]


@sensitive_variables()
def _stored(party: str) -> tuple[list[tuple[int, str, str]], bool]:
    """The rows, and whether the newest is of the keyring's generation."""
    with connection.cursor() as cursor:
        rows = cursor.execute(_QUERY, [party]).fetchall()
    return [row[:3] for row in rows], bool(rows) and rows[0][0] >= (rows[0][3] or 1)
