from dataclasses import replace
from datetime import timedelta

import pytest
from cryptography import x509
from django.utils import timezone

from soup.keys.issuing import issue, new_key
from soup.runs.engine.rules import ProtocolRules
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.tls import Flights, handshake
from soup.runs.engine.tls_ends import TlsParty, accept_any

ROOT = issue("CN=Root", is_ca=True)
ROOTS = ROOT.chain
SERVER = issue("CN=Server", ROOT, [x509.DNSName("server.example")])
CLIENT = issue("CN=Client", issue("CN=Intermediate", ROOT, is_ca=True))
STRANGER = issue("CN=Client")
EXPIRED = issue("CN=Client", ROOT, now=timezone.now() - timedelta(days=1))
OWN = Flights("hello", "answer", "proof")


@pytest.fixture
def run():
    return Run(ProtocolRules(), None, {}, None)


def connect(run, client=CLIENT, server=SERVER, trust=ROOTS, flights=OWN, **options):
    parties = TlsParty(client, ROOTS), TlsParty(server, trust, **options)
    return handshake(run, "tls", *parties, flights, "server.example")


def test_each_end_learns_the_others_chain(run):
    connection = connect(run)
    assert connection.alert is None
    assert connection.client.ssl.get_protocol_version_name() == "TLSv1.3"
    assert connection.client.peer_chain == [SERVER.certificate]
    assert connection.server.peer_chain == list(CLIENT.chain)
    assert connection.server.ssl.get_peer_certificate(as_cryptography=True) == CLIENT.certificate


def test_each_flight_is_recorded_as_it_travels_and_decoded(run):
    connection = connect(run)
    hello, answer, proof = run.messages
    assert (hello.step, answer.step, proof.step) == OWN
    assert "server_name" in hello.values["ClientHello"]
    assert connection.client.ssl.server_random().hex()[:16] in answer.values["ServerHello"]
    assert {"EncryptedExtensions", "CertificateRequest", "CertificateVerify"} < set(answer.values)
    assert answer.values["DNS SAN"] == "server.example"
    assert (proof.values["Certificate"], proof.values["Subject"]) == ("a chain of 2", "CN=Client")
    assert connection.client.ssl.get_finished().hex()[:16] in proof.values["Finished"]
    assert b"Client" not in proof.content


def test_a_flight_without_a_step_is_an_aside(run):
    connect(run, flights=Flights(server="answer"))
    recorded = [(message.step, bool(message.aside)) for message in run.messages]
    assert recorded == [("answer", True), ("answer", False), ("tls", True)]


@pytest.mark.parametrize("trust", [ROOTS, None])
def test_application_data_crosses_encrypted(run, trust):
    connection = connect(run, trust=trust)
    assert connection.send(connection.client, b"a secret", "ask") == b"a secret"
    assert connection.send(connection.server, b"x" * 100_000) == b"x" * 100_000
    sent = run.messages[-1]
    assert (sent.step, sent.values) == ("ask", {"Decrypted": "a secret"})
    assert b"secret" not in sent.content


@pytest.mark.parametrize(
    ("options", "alert"),
    [
        ({"client": STRANGER}, ("server", "unknown_ca")),
        ({"client": EXPIRED}, ("server", "certificate_expired")),
        ({"client": None}, ("server", "certificate_required")),
        ({"client": replace(CLIENT, key=new_key())}, ("server", "decrypt_error")),
        (
            {"client": replace(STRANGER, key=new_key()), "trust": accept_any},
            ("server", "decrypt_error"),
        ),
        ({"server": STRANGER}, ("client", "unknown_ca")),
        ({"server": replace(SERVER, key=new_key())}, ("client", "decrypt_error")),
    ],
)
def test_a_refusal_gives_the_alert_and_its_sender(run, options, alert):
    assert connect(run, **options).alert == alert
    assert run.messages[-1].values == {"From": alert[0], "Alert": alert[1]}


@pytest.mark.parametrize(
    ("options", "chain"),
    [
        ({"client": STRANGER, "trust": accept_any}, list(STRANGER.chain)),
        ({"client": None, "insists": False}, []),
        ({"trust": None}, []),
    ],
)
def test_a_server_may_ask_for_less(run, options, chain):
    connection = connect(run, **options)
    assert (connection.alert, connection.server.peer_chain) == (None, chain)


def test_a_validator_is_asked_once_and_its_failed_check_ends_the_run(run):
    seen = []
    connect(run, trust=seen.append)
    assert seen == [list(CLIENT.chain)]
    with pytest.raises(Stop) as stop:
        connect(run, trust=lambda chain: run.check("judge", "peer.name", "No.", False))
    assert stop.value.check == "peer.name"
    assert (run.messages[-1].step, run.messages[-1].name) == ("judge", "Alert")
