import io
import threading

import pytest
from django.contrib import admin
from django.core.management import call_command

from soup.keys import certificates, keyring
from soup.keys.certificates import keys_of
from soup.keys.models import StoredCertificate, StoredKey
from tests.soup.keys.test_keyring import in_threads

pytestmark = pytest.mark.django_db


def test_each_party_gets_one_key_on_first_use_and_the_jwk_set_gets_none():
    published = keyring.jwks()
    assert not StoredCertificate.objects.exists()
    (idp,), (sp,) = keys_of("idp"), keys_of("sp")
    assert idp.certificate.public_key() == idp.private_key.public_key()
    assert idp.certificate.public_key() != sp.certificate.public_key()
    assert keys_of("idp")[0] is idp
    assert keyring.jwks() == published


def test_rotation_keeps_old_certificates_until_they_are_revoked():
    (first,) = keys_of("idp")
    call_command("rotate_keys", verbosity=0)
    second, kept = keys_of("idp")
    assert kept == first != second
    call_command("rotate_keys", "--revoke-old", verbosity=0)
    (third,) = keys_of("idp")
    assert third not in (first, second)


def test_a_key_that_was_made_before_any_other_rotates_too():
    StoredKey.objects.all().delete()
    before = keys_of("idp")
    keyring.rotate()
    assert keys_of("idp")[1:] == before


@pytest.mark.django_db(transaction=True)
def test_instances_that_first_need_a_key_together_agree_on_it(monkeypatch):
    keyring.ensure_keys()
    everyone_has_found_none = threading.Barrier(2, timeout=30)
    generate = certificates._generate

    def generate_another(party, generation):
        return generate(("idp", "sp")[everyone_has_found_none.wait()], generation)

    monkeypatch.setattr(certificates, "_generate", generate_another)
    first, second = in_threads(lambda: keys_of("idp"), lambda: keys_of("idp"))
    assert first == second
    assert StoredCertificate.objects.count() == 1


def test_private_keys_stay_out_of_reprs_the_admin_and_exports():
    keys, plain, everything = keys_of("idp"), io.StringIO(), io.StringIO()
    call_command("dumpdata", "keys", stdout=plain)
    call_command("dumpdata", "keys", "--all", stdout=everything)
    assert plain.getvalue().strip() == "[]"
    assert "BEGIN CERTIFICATE" in everything.getvalue()
    shown = f"{everything.getvalue()} {keys!r} {list(StoredCertificate.objects.all())}"
    assert "private" not in shown.lower()
    assert not admin.site.is_registered(StoredCertificate)
