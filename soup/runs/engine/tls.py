"""A real TLS 1.3 connection between two ends of OpenSSL, whose records pass through memory."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import NamedTuple

from soup.runs.engine import tls_messages
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.tls_ends import TlsAlert, TlsEnd, TlsParty

STAND_IN = "Memory stands in for the network. Both ends are OpenSSL, whose keys decode the fields."


class Flights(NamedTuple):
    """The step of each flight. One without is an aside of the next that has one."""

    client_hello: str = ""
    server: str = ""
    client: str = ""


@dataclass(frozen=True)
class TlsConnection:
    run: Run
    client: TlsEnd
    server: TlsEnd

    @property
    def alert(self) -> TlsAlert | None:
        """What ended the handshake, if it failed."""
        return self.client.alert or self.server.alert

    def send(self, sender: TlsEnd, data: bytes, step: str = "") -> bytes:
        """Application data, as the other end reads it. With a step, its records are recorded."""
        receiver = self.server if sender is self.client else self.client
        received = b""
        while len(received) < len(data):
            sender.ssl.send(data[len(received) :])
            records = sender.written()
            plain = receiver.read(records)
            received += plain
            if step:
                values = {"Decrypted": plain.decode(errors="replace")}
                _record(self.run, step, records, "Application data", values)
        return received


def handshake(
    run: Run, step: str, client: TlsParty, server: TlsParty, flights: Flights, host: str = ""
) -> TlsConnection:
    """A validator's failed check ends the run, after the alert is recorded.

    If OpenSSL itself refuses, the connection has an `alert`, for the caller to check. That alert
    is an aside of `step`, as is a flight with no other.
    """
    secrets: dict[str, bytes] = {}
    ends = TlsEnd("client", client, secrets), TlsEnd("server", server, secrets)
    sender, receiver = ends
    if host:
        sender.ssl.set_tlsext_host_name(host.encode())
    records = sender.advance(b"")
    for number, own_step in enumerate(flights):
        secret = secrets.get(f"{sender.role.upper()}_HANDSHAKE_TRAFFIC_SECRET", b"")
        flight = tls_messages.read_flight(records, secret)
        name = next(iter(flight)) if len(flight) == 1 else f"{next(iter(flight))} … Finished"
        purpose = f"The {sender.role} sends its {name}"
        home = next(filter(None, flights[number:]), step)
        with nullcontext() if own_step else run.aside(home, purpose):
            _record(run, home, records, name, tls_messages.describe_flight(flight))
        receiver.peer_chain = tls_messages.chain_in(flight)
        sender, receiver = receiver, sender
        records = sender.advance(records)
        if sender.alert:
            _record_alert(run, step, sender.alert, records, sender.refusal)
            break
    if sender.refusal:
        raise sender.refusal
    if records and not sender.alert:
        # Session tickets, which the client reads with its first data.
        receiver.ssl.bio_write(records)
    return TlsConnection(run, *ends)


def _record_alert(run: Run, step: str, alert: TlsAlert, records: bytes, stop: Stop | None) -> None:
    values = {"Alert": alert.description, "From": alert.sender}
    if stop:
        values["Why this alert"] = "pyOpenSSL does not let a validator choose one."
    with run.aside(stop.ending.step if stop else step, f"The {alert.sender} ends the handshake"):
        _record(run, step, records, "Alert", values)


def _record(run: Run, step: str, records: bytes, name: str, values: dict[str, str]) -> None:
    run.record_message(
        step, records, transport="TLS 1.3", name=name, values=values, stand_in=STAND_IN
    )
