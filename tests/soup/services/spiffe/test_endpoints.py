import base64
import io
import json

import pytest
from cryptography import x509
from django.core.management import call_command
from django.utils import timezone

from soup.keys import certificates, trust_domains
from soup.sandbox.refusals import Refusal
from soup.services.spiffe import ids, x509_svids
from soup.services.spiffe.bundles import Bundle

pytestmark = pytest.mark.django_db


def bundle(client, trust_domain=ids.HOME):
    return client.get(f"/spiffe/{trust_domain}/bundle.json").json()


def ask(client, kind, **body):
    return client.post(f"/spiffe/{kind}-svid", body, "application/json")


def validate(client, pem):
    bundles = {name: Bundle.from_json(bundle(client, name)) for name in ids.TRUST_DOMAINS}
    return x509_svids.validate(x509.load_pem_x509_certificates(pem), bundles, timezone.now())


def call(client, token):
    return client.get("/spiffe/reports", headers={"Authorization": f"Bearer {token}"})


def unsigned(header, claims):
    segments = (each if isinstance(each, str) else json.dumps(each) for each in (header, claims))
    encoded = (base64.urlsafe_b64encode(each.encode()).decode().rstrip("=") for each in segments)
    return f"{'.'.join(encoded)}.AAAA"


def test_a_bundle_has_a_root_and_a_jwt_key_and_nothing_private(client):
    root, key = bundle(client)["keys"]
    assert (root["use"], root.keys() - key.keys()) == ("x509-svid", {"x5c"})
    assert (key["use"], key.keys()) == ("jwt-svid", {"use", "kty", "crv", "x", "y", "kid"})
    assert (root["x"] != key["x"], "kid" in root) == (True, False)
    (served,) = x509.load_pem_x509_certificates(client.get("/spiffe/example.com/roots.pem").content)
    assert served == x509.load_der_x509_certificate(base64.b64decode(*root["x5c"]))


def test_a_bundle_comes_from_the_database_and_each_domain_has_its_own(client):
    first = bundle(client)
    trust_domains._parse.cache_clear()
    assert bundle(client) == first != bundle(client, ids.PARTNER)


def test_svids_outlive_a_rotation_but_not_a_revocation(client):
    pem, token, first = ask(client, "x509").content, ask(client, "jwt").text, bundle(client)
    call_command("rotate_keys", verbosity=0)
    second = bundle(client)
    assert (validate(client, pem), call(client, token).status_code) == (ids.BILLING, 200)
    call_command("rotate_keys", "--revoke-old", verbosity=0)
    third = bundle(client)
    assert [len(each["keys"]) for each in (first, second, third)] == [2, 4, 2]
    assert first["spiffe_sequence"] < second["spiffe_sequence"] < third["spiffe_sequence"]
    assert call(client, token).json()["error"] == "signature.key"
    with pytest.raises(Refusal, match="root"):
        validate(client, pem)
    assert validate(client, ask(client, "x509").content) == ids.BILLING


def test_the_keys_are_not_exported_or_trusted_for_saml(client):
    bundle(client)
    export = io.StringIO()
    call_command("dumpdata", "keys", "--all", stdout=export)
    assert "spiffe://example.com" in export.getvalue()
    assert "PRIVATE" not in export.getvalue()
    assert certificates.published() == []


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ("expired", "path.dates"),
        ("foreign_signer", "path.root"),
        ("two_ids", "leaf.one_uri"),
        ("ca", "leaf.not_ca"),
    ],
)
def test_a_faulty_certificate_fails_the_check_of_its_fault(client, fault, check):
    with pytest.raises(Refusal) as refusal:
        validate(client, ask(client, "x509", fault=fault).content)
    assert refusal.value.check == check


@pytest.mark.parametrize(
    ("asked", "status", "check"),
    [
        ({"audience": ["other", ids.REPORTS]}, 200, None),
        ({"fault": "expired"}, 401, "claims.expiry"),
        ({"fault": "foreign_signer"}, 401, "signature.key"),
        ({"fault": "unsigned"}, 401, "signature.header"),
        ({"audience": f"{ids.REPORTS}2"}, 401, "claims.audience"),
        ({"spiffe_id": f"spiffe://{ids.PARTNER}/billing"}, 403, "policy.caller"),
    ],
)
def test_the_reports_service_takes_only_billings_good_token(client, asked, status, check):
    response = call(client, ask(client, "jwt", **asked).text)
    assert (response.status_code, response.json().get("error")) == (status, check)
    assert ("WWW-Authenticate" in response) == (status == 401)


HEADER, CLAIMS = {"alg": "ES256"}, {"sub": ids.BILLING, "aud": ids.REPORTS, "exp": 4e9}


@pytest.mark.parametrize(
    ("token", "check"),
    [
        ("", "token.form"),
        ("é.é.é", "token.form"),
        (unsigned(HEADER | {"jku": "https://keys.example"}, CLAIMS), "token.form"),
        (unsigned(HEADER, {"sub": ids.BILLING, "aud": ids.REPORTS}), "token.form"),
        (unsigned(HEADER, '{"a":' + "[" * 5000), "token.form"),
        (unsigned({"alg": "HS256"}, CLAIMS), "signature.header"),
        (unsigned(HEADER | {"typ": "at+jwt"}, CLAIMS), "signature.header"),
        (unsigned(HEADER, CLAIMS | {"sub": "billing"}), "signature.subject"),
        (unsigned(HEADER, CLAIMS | {"sub": "spiffe://other.example/a"}), "signature.bundle"),
        (unsigned(HEADER, CLAIMS), "signature.key"),
        (unsigned(HEADER, CLAIMS) + "é", "signature.key"),
        (unsigned({"alg": "RS256"}, CLAIMS), "signature.key"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_damaged_token_is_refused_with_its_cause(client, token, check):
    response = call(client, token)
    assert (response.status_code, response.json()["error"]) == (401, check)


@pytest.mark.parametrize(
    ("kind", "body", "check"),
    [
        ("x509", {"spiffe_id": "spiffe://example.com"}, "authority.scope"),
        ("x509", {"spiffe_id": "spiffe://other.example/a"}, "authority.trust_domain"),
        ("x509", {"spiffe_id": "spiffe://example.com/é"}, "authority.id"),
        ("x509", {"fault": "unsigned"}, "malformed"),
        ("x509", {"spiffeId": ids.BILLING}, "malformed"),
        ("jwt", {"audience": []}, "malformed"),
        ("jwt", {"audience": "a" * 257}, "malformed"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, kind, body, check):
    response = ask(client, kind, **body)
    assert (response.status_code, response.json()["error"]) == (400, check)


@pytest.mark.parametrize(
    ("path", "status", "help"),
    [
        ("other.example/bundle.json", 404, ids.PARTNER),
        ("%00/roots.pem", 404, ids.PARTNER),
        ("x509-svid", 405, "POST"),
        ("reports", 401, "Bearer"),
    ],
)
def test_a_wrong_get_says_what_to_do(client, path, status, help):
    response = client.get(f"/spiffe/{path}")
    assert (response.status_code, help in response.json()["error_description"]) == (status, True)
