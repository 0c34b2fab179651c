"""Checks the JWTs that clients sign: assertions, request objects and DPoP proofs."""

import time
import warnings
from collections.abc import Collection, Sequence
from typing import Annotated, Any, Literal

import msgspec
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from joserfc import jwk, jws
from joserfc.errors import JoseError, SecurityWarning
from msgspec import Meta, Struct

from soup.idp.errors import OAuthError
from soup.idp.issuer import Issuer
from soup.idp.models import Tombstone
from soup.sandbox.refusals import check_id

# EdDSA is the name that Ed25519 had before RFC 9864, and many libraries know no other.
ALGORITHMS = ("RS256", "PS256", "ES256", "Ed25519", "EdDSA")
LEEWAY = 60
MAX_LIFETIME = 3600

_Short = Annotated[str, Meta(max_length=200)]

warnings.filterwarnings("ignore", "EdDSA is deprecated", SecurityWarning)
_registry = jws.JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
# A DPoP proof has a whole key in its header.
_registry.max_header_length = 4096


class ClientJWK(Struct, frozen=True, omit_defaults=True):
    """A JWK, bounded so that no key makes verifying slow."""

    kty: Literal["RSA", "EC", "OKP"]
    kid: _Short | None = None
    use: _Short | None = None
    alg: _Short | None = None
    crv: Literal["P-256", "Ed25519"] | None = None
    x: _Short | None = None
    y: _Short | None = None
    n: Annotated[str, Meta(max_length=700)] | None = None
    e: Annotated[str, Meta(max_length=6)] | None = None
    d: str | None = None
    x5c: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if self.d is not None:
            raise ValueError("The key must be public, and this one has the private member 'd'")
        try:
            key = self.load().public_key
        except (JoseError, KeyError, ValueError):
            raise ValueError(f"The members do not make a valid {self.kty} key") from None
        if isinstance(key, RSAPublicKey) and not 2048 <= key.key_size <= 4096:
            raise ValueError("An RSA key must have 2048 to 4096 bits")

    def load(self) -> jwk.Key:
        # The curve settles an OKP key's algorithm, under either of its names.
        ignored = ("x5c", "alg") if self.kty == "OKP" else ("x5c",)
        members = msgspec.to_builtins(self).items()
        return jwk.import_key({name: value for name, value in members if name not in ignored})


class _Header(Struct, frozen=True):
    alg: str
    typ: str = ""
    kid: str | None = None
    jwk: Any = None


class _Claims(Struct, frozen=True):
    iss: str | None = None
    sub: str | None = None
    aud: str | list[str] | None = None
    exp: float | None = None
    nbf: float | None = None
    iat: float | None = None
    jti: str | None = None


class ClientJWT:
    """A parsed JWT that nobody trusts yet. Each check raises `error`, and calls it `name`."""

    def __init__(self, token: str, name: str, error: str, status: int = 400) -> None:
        self._token, self._name, self._error, self._status = token, name, error, status
        try:
            parts = jws.extract_compact(token.encode(), registry=_registry)
            self.header = msgspec.convert(parts.headers(), _Header)
            self.payload = msgspec.json.decode(parts.payload, type=dict[str, Any])
            self.claims = msgspec.convert(self.payload, _Claims)
        except msgspec.ValidationError as problem:
            raise self.refusal("form", f"is malformed: {problem}") from None
        except (JoseError, ValueError, TypeError, RecursionError, msgspec.DecodeError):
            raise self.refusal("form", "is not a signed JWT in compact form") from None
        if self.header.alg not in ALGORITHMS:
            raise self.refusal("algorithm", f"must be signed with one of: {', '.join(ALGORITHMS)}")

    @property
    def type(self) -> str:
        """RFC 7515 section 4.1.9 makes these spellings equal."""
        return self.header.typ.lower().removeprefix("application/")

    def refusal(self, check: str, problem: str) -> OAuthError:
        return OAuthError(
            check_id(self._name, check), self._error, f"The {self._name} {problem}.", self._status
        )

    def require(self, *names: str) -> None:
        for name in names:
            if self.payload.get(name) in (None, ""):
                raise self.refusal("claims", f"has no '{name}' claim")

    def check_algorithm(self, registered: str | None) -> None:
        if registered and {registered, self.header.alg} not in ({registered}, {"Ed25519", "EdDSA"}):
            raise self.refusal(
                "algorithm", f"must be signed with {registered}, which the client registered"
            )

    def check_signature(self, keys: Sequence[ClientJWK], whose: str = "a registered key") -> None:
        for key in keys:
            if key.kid and self.header.kid and key.kid != self.header.kid:
                continue
            try:
                jws.deserialize_compact(self._token, key.load(), registry=_registry)
            except (JoseError, ValueError, TypeError):
                continue
            return
        raise self.refusal("signature", f"has a signature that does not verify with {whose}")

    def check_audience(self, accepted: Collection[str]) -> None:
        aud = self.claims.aud
        if aud is not None and not set(accepted) & set([aud] if isinstance(aud, str) else aud):
            raise self.refusal(
                "audience", f"is for another audience: 'aud' must be {' or '.join(accepted)}"
            )

    def check_times(self) -> None:
        now, claims = time.time(), self.claims
        if claims.exp is not None and claims.exp <= now - LEEWAY:
            raise self.refusal("expired", "has expired")
        if claims.exp is not None and claims.exp > now + MAX_LIFETIME + LEEWAY:
            raise self.refusal("lifetime", f"expires more than {MAX_LIFETIME} seconds from now")
        if max(claims.nbf or 0, claims.iat or 0) > now + LEEWAY:
            raise self.refusal("not_yet_valid", "is not valid yet: 'iat' or 'nbf' is in the future")

    def check_age(self, seconds: int) -> None:
        self.require("iat")
        self.check_times()
        if (self.claims.iat or 0) < time.time() - seconds:
            raise self.refusal("age", f"is more than {seconds} seconds old")

    def spend(self, issuer: Issuer, signer: str) -> None:
        """Accepts it once. One without a jti is known by what was signed."""
        identity = self.claims.jti or self._token.rpartition(".")[0]
        seconds = MAX_LIFETIME + 2 * LEEWAY
        if not Tombstone.of(issuer).store_once(f"jti {signer} {identity}", seconds):
            raise self.refusal("replay", "is a replay: its 'jti' was already used")
