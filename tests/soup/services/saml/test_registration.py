import html
import re
import shlex
import subprocess
import sys
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from django.conf import settings
from django.utils import timezone

from soup.services.saml.models import RegisteredProvider
from tests.servers import environment
from tests.soup.services.saml.client import (
    OWN,
    SITE,
    OwnApp,
    form_of,
    key_descriptor,
    message_of,
    own_key,
    refused_by,
    register,
    sp_metadata,
)


def certificate_of(key):
    like = own_key().certificate
    builder = x509.CertificateBuilder(
        like.issuer, like.subject, key.public_key(), 1, timezone.now(), timezone.now()
    )
    return builder.sign(key, hashes.SHA256())


def test_the_pages_command_registers_a_provider_that_can_sign_in(visitor):
    command = re.search('id="register-command">(.*?)</code>', visitor.get("/saml/").text, re.S)[1]
    _, url, _, document = shlex.split(html.unescape(command))
    answer = register(document, "application/x-www-form-urlencoded").json()
    assert url == f"{SITE}/saml/register"
    assert answer["entity_id"] in visitor.get(answer["metadata_url"]).text
    page = visitor.get(f"{answer['entity_id']}/launch?sp=http://localhost:8000/metadata")
    assert form_of(visitor.submit(page, user="demo-user-1"))[0] == "http://localhost:8000/acs"


def test_the_form_takes_what_was_copied_from_a_browsers_view_of_the_xml(visitor):
    copied = f"The document tree is shown below.\r\n{sp_metadata()}"
    assert visitor.submit(visitor.get("/saml/"), metadata=copied).status_code == 303


@pytest.mark.parametrize(
    ("host", "status"),
    [("my.app.localhost:8080", 201), ("app.localhost.example", 400), ("notlocalhost", 400)],
)
def test_plain_http_is_taken_below_localhost_alone(host, status):
    assert register(sp_metadata(acs=f"http://{host}/acs")).status_code == status


def test_an_upload_or_an_oversized_document_is_told_what_to_send(client):
    assert "--data-binary" in client.post("/saml/register", {"file": sp_metadata()}).text
    assert "keep only SPSSODescriptor" in register(sp_metadata().ljust(70_000)).text


def test_the_form_leads_to_the_settings_or_keeps_what_was_pasted(visitor):
    form = visitor.get("/saml/")
    done = visitor.travel(visitor.submit(form, metadata=sp_metadata()))
    assert "BEGIN CERTIFICATE" in done.text
    refused = visitor.submit(form, metadata="</textarea><b>")
    assert refused.status_code == 400
    assert "&lt;/textarea&gt;&lt;b&gt;</textarea>" in refused.text


@pytest.mark.parametrize(
    "paste",
    [
        lambda text: f"\ufeff\r\n  {text}\r\n".encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", " ").encode(),
        lambda text: sp_metadata(role='validUntil="0001-01-01T00:00:00Z"'),
        lambda text: text.replace('"1.0"', '"1.0" encoding="utf-16"').encode(),
        lambda text: text.replace("<SPSSO", f"<!-- {'é' * 25_000} --><SPSSO").encode(),
    ],
)
def test_metadata_is_taken_as_people_paste_it(paste):
    assert register(paste(sp_metadata()), "application/x-www-form-urlencoded").status_code == 201


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (lambda text: "https://app.example/metadata", "metadata.url"),
        (lambda text: "", "xml.syntax"),
        (lambda text: text.replace("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>'), "xml.dtd"),
        (lambda text: text + " " * 65_536, "metadata.size"),
        (lambda text: text.replace("<SPSSO", "<a/>" * 3000 + "<SPSSO"), "xml.size"),
        (lambda text: text.replace("<SPSSO", "<a>" * 32 + "</a>" * 32 + "<SPSSO"), "xml.depth"),
        (lambda text: text.replace("SPSSO", "IDPSSO"), "metadata.role"),
        (lambda text: text.replace(f"{OWN}/metadata", ""), "metadata.entity_id"),
        (lambda text: text.replace("2.0:protocol", "1.1:protocol"), "metadata.protocol"),
        (lambda text: text.replace("AssertionConsumer", "Other"), "metadata.acs"),
        (lambda text: text.replace('"7"', '"-7"'), "metadata.index"),
        (lambda text: text.replace("MII", "AAA"), "metadata.certificate"),
        (lambda text: sp_metadata(key_descriptor() * 5), "metadata.keys"),
        (lambda text: sp_metadata(role='validUntil="2020-01-01T00:00:00Z"'), "metadata.expiry"),
        (lambda text: sp_metadata(role='validUntil="soon"'), "xml.time"),
        (lambda text: sp_metadata(acs="javascript://a/%0Aalert(1)"), "metadata.location"),
        (lambda text: sp_metadata(acs="http://app.example/acs"), "metadata.location"),
        (lambda text: sp_metadata(acs="https://a.example/&#10;b"), "metadata.location"),
        (
            lambda text: text.replace('/slo"', '/slo" ResponseLocation="app:/a"'),
            "metadata.location",
        ),
    ],
)
def test_unfit_metadata_is_refused_with_its_cause(change, check):
    answer = register(change(sp_metadata()))
    assert (refused_by(answer), list(answer.json())) == (check, ["detail"])


@pytest.mark.parametrize(
    "make",
    [lambda: ec.generate_private_key(ec.SECP256R1()), lambda: rsa.generate_private_key(3, 1024)],
)
def test_a_key_must_be_rsa_and_long_enough(make):
    answer = register(sp_metadata(key_descriptor(certificate_of(make()))))
    assert refused_by(answer) == "metadata.key"


def test_registrations_with_one_entity_id_share_nothing():
    first, second = OwnApp(), OwnApp(acs="https://second.example/acs")
    second.browser = first.browser
    answer = first.sign_in()
    assert (form_of(answer)[0], second.has_session()) == (f"{OWN}/acs", False)
    logout = second.send("slo", second.logout_request(answer), key=own_key())
    assert (refused_by(logout), first.has_session()) == ("logout.session", True)
    ticket = form_of(first.ask())[1]
    crossed = first.browser.post(f"{second.idp}/sign-in", ticket | {"user": "demo-user-1"})
    assert refused_by(crossed) == "sign_in.ticket"


def test_posing_as_the_demo_app_gives_nothing_that_it_accepts(visitor):
    poser = OwnApp(entity_id=f"{SITE}/saml/sp", acs=f"{SITE}/saml/sp/acs")
    answer = poser.sign_in()
    assert message_of(answer).findtext(".//{*}Audience") == f"{SITE}/saml/sp"
    assert refused_by(poser.browser.submit(answer)) == "signature.issuer"
    assert visitor.sign_in().status_code == 200


def test_a_registration_ends_when_its_metadata_does():
    until = timezone.now() + timedelta(days=2)
    app = OwnApp(role=f'validUntil="{until.isoformat()}"')
    assert abs(RegisteredProvider.objects.get().expires_at - until) < timedelta(minutes=1)
    RegisteredProvider.objects.update(expires_at=timezone.now())
    assert (app.ask().status_code, refused_by(app.ask())) == (404, "registration.unknown")


def test_an_address_has_a_cap(monkeypatch, app):
    monkeypatch.setattr(RegisteredProvider, "MAX_PER_ADDRESS", 1)
    assert register(sp_metadata()).status_code == 429


@pytest.mark.slow
def test_the_xml_libraries_are_not_loaded_until_they_are_used():
    script = (
        "import sys, django; django.setup(); import soup.urls, soup.runs.runners.saml;"
        "print({'lxml', 'signxml'} & set(sys.modules))"
    )
    variables = environment(settings.DATA_DIR, DJANGO_SETTINGS_MODULE="soup.settings")
    assert subprocess.check_output([sys.executable, "-c", script], env=variables) == b"set()\n"
