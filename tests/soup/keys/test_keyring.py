import io
import threading
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest
from django.contrib import admin
from django.core.management import call_command
from django.db import connection
from joserfc import jwk

from soup.keys import keyring
from soup.keys.models import StoredKey

pytestmark = pytest.mark.django_db


def kids():
    return [key["kid"] for key in keyring.jwks()["keys"]]


def verify(token):
    (key,) = keyring.verification_keys(jwt.get_unverified_header(token)["kid"])
    return jwt.decode(token, key)


def in_threads(*functions):
    """Runs each on a database connection of its own, as another process would."""

    def run(function):
        try:
            return function()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(functions)) as pool:
        return list(pool.map(run, functions))


@pytest.mark.parametrize(
    "use", [keyring.jwks, keyring.signing_key, keyring.verification_keys, keyring.ensure_keys]
)
def test_keys_are_made_on_first_use_and_only_then(use):
    StoredKey.objects.all().delete()
    use()
    made = list(StoredKey.objects.values_list("kid", "alg"))
    use()
    assert [alg for _, alg in made] == ["RS256", "ES256"]
    assert kids() == [kid for kid, _ in made]


@pytest.mark.parametrize("alg", keyring.ALGORITHMS)
def test_what_is_signed_verifies_with_the_published_set(client, alg):
    token = keyring.signing_key(alg).sign({"sub": "demo"}, typ="example+jwt")
    header = jwt.get_unverified_header(token)
    published = jwt.PyJWKSet.from_dict(client.get("/idp/jwks.json").json())
    assert jwt.decode(token, published[header["kid"]]) == {"sub": "demo"}
    assert (header["alg"], header["typ"]) == (alg, "example+jwt")


def test_other_algorithms_are_refused():
    with pytest.raises(ValueError, match="RS256 or ES256"):
        keyring.signing_key("none").sign({})


def test_a_kid_is_the_thumbprint_of_its_key():
    assert kids() == [jwk.import_key(key).thumbprint() for key in keyring.jwks()["keys"]]


@pytest.mark.parametrize("kid", ["", "other", "\0", "\ud800", "' OR 1=1 --"])
def test_an_unknown_kid_finds_no_key(kid):
    assert keyring.verification_keys(kid) == []


def test_rotation_signs_with_new_keys_and_keeps_old_ones_verifying():
    token, before = keyring.signing_key().sign({"sub": "demo"}), kids()
    output = io.StringIO()
    call_command("rotate_keys", stdout=output)
    new = [keyring.signing_key(alg).kid for alg in keyring.ALGORITHMS]
    assert kids() == new + before
    assert all(kid in output.getvalue() for kid in new)
    assert verify(token) == {"sub": "demo"}


def test_revoking_leaves_only_the_new_keys():
    before = kids()
    call_command("rotate_keys", "--revoke-old", verbosity=0)
    assert len(kids()) == 2
    assert not set(kids()) & set(before)


@pytest.mark.django_db(transaction=True)
def test_a_rotation_elsewhere_is_seen_at_once():
    before = keyring.signing_key().kid
    in_threads(keyring.rotate)
    assert keyring.signing_key().kid != before
    assert keyring.verification_keys(keyring.signing_key().kid)


@pytest.mark.django_db(transaction=True)
def test_instances_that_start_together_agree_on_one_key_set():
    StoredKey.objects.all().delete()
    everyone_has_found_no_keys = threading.Barrier(3, timeout=30)

    def wait_before_writing(execute, sql, *arguments):
        # SQLite takes its write lock at BEGIN.
        if sql.startswith("BEGIN" if connection.vendor == "sqlite" else "INSERT"):
            everyone_has_found_no_keys.wait()
        return execute(sql, *arguments)

    def start():
        with connection.execute_wrapper(wait_before_writing):
            return keyring.jwks()

    first, *others = in_threads(start, start, start)
    assert others == [first, first]
    assert StoredKey.objects.count() == 2


@pytest.mark.parametrize("use", [keyring.jwks, keyring.signing_key, keyring.verification_keys])
def test_using_keys_takes_one_query(use, django_assert_num_queries):
    keyring.ensure_keys()
    with django_assert_num_queries(1):
        use()


def test_keys_are_parsed_once():
    assert keyring.signing_key().private_key is keyring.signing_key().private_key
    assert keyring.verification_keys()[0] is keyring.verification_keys()[0]


def test_the_published_set_is_public_and_open_to_any_origin(client):
    response = client.get("/idp/jwks.json", headers={"Origin": "https://app.example"})
    assert response["Access-Control-Allow-Origin"] == "*"
    assert [set(key) - {"kid", "use", "alg", "kty"} for key in response.json()["keys"]] == [
        {"n", "e"},
        {"crv", "x", "y"},
    ]
    assert client.options("/idp/jwks.json")["Access-Control-Allow-Headers"] == "*"
    assert client.post("/idp/jwks.json").status_code == 405


def test_private_keys_stay_out_of_reprs_the_admin_and_exports():
    keyring.ensure_keys()
    plain, everything = io.StringIO(), io.StringIO()
    call_command("dumpdata", "keys", stdout=plain)
    call_command("dumpdata", "keys", "--all", stdout=everything)
    assert plain.getvalue().strip() == "[]"
    assert kids()[0] in everything.getvalue()
    shown = f"{everything.getvalue()} {keyring.signing_key()!r} {list(StoredKey.objects.all())}"
    assert "private" not in shown.lower()
    assert not admin.site.is_registered(StoredKey)
