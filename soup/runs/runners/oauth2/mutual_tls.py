"""Mutual TLS (RFC 8705), with a self-signed client certificate."""

from base64 import b64encode

from cryptography.hazmat.primitives.serialization import Encoding
from joserfc.jwk import ECKey

from soup.idp.clients.certificates import CLIENT_CERTIFICATE
from soup.idp.clients.metadata import CERTIFICATE_METHOD
from soup.idp.site_issuer import site_issuer
from soup.keys import issuing
from soup.keys.issuing import KeyAndChain
from soup.runs.engine import responses, tls
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.tls_ends import TlsParty, accept_any
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import (
    TOKEN,
    Json,
    new_client,
)
from soup.runs.runners.oauth2.inputs import SERVICE_SCOPE

SUBJECT = "CN=billing-job,O=Example"

STOLEN = Variant(
    "stolen_token",
    "a thief has the token but not the key",
    "A thief copies the access token, and connects to the API with a certificate of their own.",
    leaves_at="resource_request",
    stopped_at="check_binding",
    refused_by="access_token.certificate",
    lesson="The handshake succeeds, since the API takes any certificate. But the token's cnf claim "
    "holds the hash of the client's, and the thief cannot change that.",
)
LOOKALIKE = Variant(
    "lookalike_certificate",
    "an impostor's certificate has the same name",
    "An impostor makes a self-signed certificate with the client's subject, and a new key.",
    leaves_at="tls_handshake",
    stopped_at="authenticate_client",
    refused_by="client.certificate",
    lesson="Anyone can write any name in a self-signed certificate. The server compares the "
    "certificate itself with the ones that were registered.",
)
COPIED = Variant(
    "copied_certificate",
    "an impostor shows the real certificate",
    "An impostor copies the client's certificate, which is public, and signs the handshake with "
    "a key of their own.",
    leaves_at="tls_handshake",
    stopped_at="tls_handshake",
    refused_by="tls.handshake",
    lesson="CertificateVerify is a signature over this very handshake. Without the private key "
    "there is no connection, and OAuth is never reached.",
)


@runner([SERVICE_SCOPE], [STOLEN, LOOKALIKE, COPIED])
def play(run: Run) -> None:
    own = issuing.issue(SUBJECT)
    x5c = [b64encode(own.certificate.public_bytes(Encoding.DER)).decode()]
    client = new_client(
        run,
        "register_certificate",
        grant_types=["client_credentials"],
        token_endpoint_auth_method=CERTIFICATE_METHOD,
        tls_client_certificate_bound_access_tokens=True,
        jwks={"keys": [ECKey.import_key(own.key).as_dict(private=False) | {"x5c": x5c}]},
    )
    text = (
        "The site's own port asks for no certificate. The run ends TLS in memory, as a proxy "
        "would, and passes on each request with the certificate that its handshake proved."
    )
    run.note("choose_endpoint", text, token_endpoint=site_issuer().endpoint("token"))

    shown = issuing.issue(SUBJECT) if run.tries(LOOKALIKE) else own
    if run.tries(COPIED):
        shown = KeyAndChain(issuing.new_key(), own.chain)
    request = client.request(
        "token", {"grant_type": "client_credentials", "scope": run.inputs["scope"]}
    )
    request.extensions["meta"] = _connect(run, shown, tls.Flights(client="tls_handshake"))
    tokens = responses.members(run.send(TOKEN, request))

    shown = issuing.issue(SUBJECT) if run.tries(STOLEN) else own
    request = resources.request(tokens)
    with run.aside("resource_request", "The client connects to the API"):
        request.extensions["meta"] = _connect(run, shown, tls.Flights(), "resource_request")
    run.send(resources.RESOURCE, request)


def _connect(
    run: Run, shown: KeyAndChain, flights: tls.Flights, step: str = "tls_handshake"
) -> Json:
    """What the server's TLS layer tells the application of a new connection."""
    server = issuing.issue("CN=Sandbox TLS proxy")
    parties = TlsParty(shown, server.chain), TlsParty(server, accept_any)
    connection = tls.handshake(run, step, *parties, flights)
    rule = "CertificateVerify must be signed with the key of the certificate that was shown."
    alert = {"alert": connection.alert.description} if connection.alert else {}
    run.check(step, "tls.handshake", rule, not alert, **alert)
    return {CLIENT_CERTIFICATE: connection.server.peer_chain[0].public_bytes(Encoding.DER)}
