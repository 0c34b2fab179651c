"""A client's key pair, which lasts for one run, and what an attacker can do without it."""

import json
import secrets
import time
from typing import Any

from joserfc import jwk, jwt
from joserfc.util import json_b64decode, json_b64encode

from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run

LIFETIME = 300


class ClientKey:
    def __init__(self, run: Run, *, posing_as: "ClientKey | None" = None) -> None:
        """An impostor's key is `posing_as` the one that its receiver trusts."""
        self._run, self.alg = run, run.inputs["alg"]
        self._private: jwk.ECKey | jwk.OKPKey = (
            jwk.ECKey.generate_key("P-256")
            if self.alg == "ES256"
            else jwk.OKPKey.generate_key("Ed25519")
        )
        self.public = self._private.as_dict(private=False)
        self.thumbprint = self._private.thumbprint()
        self._trusted = json.dumps((posing_as or self).public)

    @property
    def jwks(self) -> dict[str, Any]:
        return {"keys": [{**self.public, "kid": self.thumbprint, "use": "sig"}]}

    def sign(self, name: str, claims: dict[str, Any], **header: Any) -> str:
        """Adds `iat` and a new `jti`, and keeps the JWT among the run's tokens as `name`."""
        claims = {"jti": secrets.token_urlsafe(16), "iat": int(time.time())} | claims
        value = jwt.encode({"alg": self.alg} | header, claims, self._private, [self.alg])
        # A DPoP proof brings its own key, which its receiver has no reason to trust.
        is_proof = header.get("typ") == "dpop+jwt"
        self._run.keep(Token(name, value, None if is_proof else self._trusted))
        return value

    def sign_assertion(self, name: str, claims: dict[str, Any], typ: str = "JWT") -> str:
        """A short-lived JWT that names the registered key."""
        expiry = {"exp": int(time.time()) + LIFETIME}
        return self.sign(name, expiry | claims, typ=typ, kid=self.thumbprint)


def forge(run: Run, token: str, claims: dict[str, Any], *, unsigned: bool = False) -> str:
    """The token with other claims, and either its old signature or none."""
    header, payload, signature = token.encode().split(b".")
    payload = json_b64encode(json_b64decode(payload) | claims)
    if unsigned:
        header, signature = json_b64encode(json_b64decode(header) | {"alg": "none"}), b""
    forged, original = b".".join([header, payload, signature]).decode(), run.tokens[token]
    run.keep(Token(f"forged_{original.name}", forged, original.key))
    return forged
