"""A client signs a payment. Its base is built by a library, and the API's by the service."""

import json
import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

import httpx
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone
from http_message_signatures import ContentDigest, HTTPMessageSigner, SigningKey

from soup.runs.engine import responses
from soup.runs.engine.inputs import Input
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.sandbox.addresses import site_url
from soup.services.http_signatures.keys import ALGORITHMS
from soup.services.http_signatures.signatures import lines_of

STEPS = ("api_request", "api_response")
CHECKS = {
    "coverage": "check_coverage",
    "time": "check_time",
    "key": "find_key",
    "base": "rebuild_base",
    "signature": "verify_signature",
    "digest": "check_digest",
    "nonce": "check_nonce",
}
COVERED = ("@method", "@target-uri", "content-digest", "content-type")
PAYMENT = json.dumps({"to": "acme", "amount": 25}, indent=2).encode()
FORGED_PAYMENT = json.dumps({"to": "mallory", "amount": 2500}, indent=2).encode()

ALGORITHM = Input("algorithm", "Algorithm", choices=lambda: ("ed25519", "ecdsa-p256-sha256"))

CHANGED_BODY = Variant(
    "changed_body",
    "the body is changed",
    "A proxy on the way changes the payee and the amount, and leaves every header alone.",
    leaves_at="api_request",
    stopped_at="check_digest",
    refused_by="digest.match",
    lesson="The signature verified, because it covers the Content-Digest header and not the body. "
    "An API that stops there accepts any body.",
)
CHANGED_DIGEST = Variant(
    "changed_digest",
    "the body and its digest are changed",
    "The proxy changes the payment, and writes a Content-Digest that matches it.",
    leaves_at="api_request",
    stopped_at="verify_signature",
    refused_by="signature.valid",
    lesson="Anyone can compute a digest. It protects the body only because it is signed.",
)
CHANGED_PATH = Variant(
    "changed_path",
    "the path is changed",
    "The proxy sends the signed payment to the refunds endpoint.",
    leaves_at="api_request",
    stopped_at="verify_signature",
    refused_by="signature.valid",
    lesson="The two bases differ in @target-uri. A gateway that rewrites paths breaks signatures "
    "in the same way, and comparing the bases is how to find that out.",
)
REPLAY = Variant(
    "replayed_request",
    "the request is replayed",
    "An attacker finds the whole request in a log, and sends it again at once.",
    leaves_at="api_request",
    stopped_at="check_nonce",
    refused_by="nonce.unused",
    lesson="Nothing was changed, so the signature and the digest are good. Without a record of "
    "nonces, the payment could be repeated until the signature is too old.",
)
FEW_COMPONENTS = Variant(
    "few_components",
    "the signature covers too little",
    "The client signs only the method and the host. A proxy then changes the payment and its "
    "digest.",
    leaves_at="build_base",
    stopped_at="check_coverage",
    refused_by="coverage.components",
    lesson="The signature would have verified. The signer chooses what is covered, so the API "
    "has to hold that list against its own.",
)
CONFUSED_ALGORITHM = Variant(
    "algorithm_confusion",
    "the public key is used as an HMAC secret",
    "An attacker signs under the client's keyid with hmac-sha256. The secret is the client's "
    "public key.",
    leaves_at="build_base",
    stopped_at="find_key",
    refused_by="key.algorithm",
    lesson="A verifier that obeyed alg would compute the same HMAC from the key that it has "
    "stored. The algorithm has to come from the key's registration.",
)


class _SignerCredential(NamedTuple):
    keyid: str
    algorithm: str
    key: SigningKey


@runner(
    [ALGORITHM],
    [CHANGED_BODY, CHANGED_DIGEST, CHANGED_PATH, REPLAY, FEW_COMPONENTS, CONFUSED_ALGORITHM],
)
def play(run: Run) -> None:
    credential, public_pem = _register(run, run.inputs["algorithm"])
    headers = {"Content-Type": "application/json", "Content-Digest": ContentDigest.create(PAYMENT)}
    action = "The client hashes the bytes that it will send."
    run.note("digest_body", action, digest=headers["Content-Digest"])
    if run.tries(CONFUSED_ALGORITHM):
        credential = credential._replace(algorithm="hmac-sha256", key=public_pem)
    covered = ("@method", "@authority") if run.tries(FEW_COMPONENTS) else COVERED
    resource, body = "payments", PAYMENT
    headers |= _sign(run, _post(resource, headers, body), credential, covered)
    if run.tries(CHANGED_BODY):
        body = FORGED_PAYMENT
    if run.tries(CHANGED_DIGEST) or run.variant is FEW_COMPONENTS:
        body, headers["Content-Digest"] = FORGED_PAYMENT, ContentDigest.create(FORGED_PAYMENT)
    if run.tries(CHANGED_PATH):
        resource = "refunds"
    if run.tries(REPLAY):
        with run.aside("api_request", "The client's own request is accepted"):
            run.send(STEPS, _post(resource, headers, body))
    with watching(run, "parse_fields", **CHECKS):
        run.send(STEPS, _post(resource, headers, body))


def _register(run: Run, algorithm: str) -> tuple[_SignerCredential, bytes]:
    key = (
        ed25519.Ed25519PrivateKey.generate()
        if algorithm == "ed25519"
        else ec.generate_private_key(ec.SECP256R1())
    )
    pem = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    url = site_url("http_signatures:register_key")
    request = httpx.Request("POST", url, params={"alg": algorithm}, content=pem)
    with run.aside("digest_body", "Earlier, the client registered its public key"):
        keyid = responses.members(run.send(STEPS, request))["keyid"]
    return _SignerCredential(keyid, algorithm, key), pem


def _post(resource: str, headers: dict[str, str], body: bytes) -> httpx.Request:
    url = site_url("http_signatures:api", resource)
    return httpx.Request("POST", url, headers=headers, content=body)


def _sign(
    run: Run, request: httpx.Request, credential: _SignerCredential, covered: Sequence[str]
) -> dict[str, str]:
    """The two headers of its signature."""
    algorithm, now = ALGORITHMS[credential.algorithm], timezone.now()
    signer = HTTPMessageSigner(signature_algorithm=algorithm)
    prepared = signer.prepare(
        request,
        key_id=credential.keyid,
        created=now,
        expires=now + timedelta(minutes=2),
        nonce=secrets.token_urlsafe(16),
        label="sig1",
        include_alg=run.variant is CONFUSED_ALGORITHM,
        covered_component_ids=covered,
        use_existing_digest=True,
    )
    base = prepared.signature_base
    run.note("build_base", "The signer builds the signature base.", **lines_of(base.decode()))
    signature = algorithm(private_key=credential.key).sign(base)
    run.note("sign_base", "It signs those bytes.", algorithm=credential.algorithm)
    signer.apply(request, prepared, signature)
    return {name: request.headers[name] for name in ("Signature-Input", "Signature")}
