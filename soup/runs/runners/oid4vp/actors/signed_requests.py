"""A wallet's checks of a request object whose client ID has the prefix x509_hash."""

import json
from base64 import b64decode
from typing import Any

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.serialization import Encoding
from django.utils import timezone
from joserfc import jws
from joserfc.jwk import ECKey

from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run
from soup.services.credentials import keys
from soup.services.credentials.verifier.requests import REQUEST_TYPE, x509_client_id

STEP = "check_request"
# A certificate is in the header.
_registry = jws.JWSRegistry(algorithms=[keys.ALGORITHM])
_registry.max_header_length = 4096


def verify(run: Run, token: str) -> dict[str, Any]:
    """The request's parameters."""
    parts = jws.extract_compact(token.encode(), registry=_registry)
    header, request = parts.headers(), dict(json.loads(parts.payload))
    rule = "The typ must be that of a request object."
    run.compare(STEP, "request.type", rule, header["typ"], REQUEST_TYPE)
    leaf = x509.load_der_x509_certificate(b64decode(header["x5c"][0]))
    key = ECKey.import_key(leaf.public_bytes(Encoding.PEM))
    run.keep(Token("request_object", token, json.dumps(key.as_dict())))
    rule = "The signature must verify with the key of the certificate in x5c."
    run.check(STEP, "request.signature", rule, jws.validate_compact(parts, key, registry=_registry))
    rule = "The certificate must be current, and signed by the trust anchor that the wallet has."
    run.check(STEP, "request.trust", rule, _is_trusted(leaf), subject=leaf.subject.rfc4514_string())
    rule = "The client_id must hold the hash of that certificate."
    run.compare(STEP, "request.certificate", rule, request["client_id"], x509_client_id(leaf))
    return request


def _is_trusted(leaf: x509.Certificate) -> bool:
    try:
        leaf.verify_directly_issued_by(keys.trust_anchor())
    except (InvalidSignature, ValueError):
        return False
    return leaf.not_valid_before_utc <= timezone.now() <= leaf.not_valid_after_utc
