"""A trust domain's signing authority. It is a value, so a run can rotate a copy of the site's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from joserfc import jwt
from joserfc.jwk import ECKey

from soup.keys import trust_domains
from soup.keys.issuing import KeyAndChain, certify, issue
from soup.keys.trust_domains import DomainKeys
from soup.sandbox.checks import require
from soup.services.spiffe import ids
from soup.services.spiffe.bundles import Bundle

X509_LIFETIME, JWT_LIFETIME = timedelta(hours=1), timedelta(minutes=5)


@dataclass(frozen=True)
class SigningAuthority:
    trust_domain: str
    # Newest first.
    published: Sequence[DomainKeys]
    signer: DomainKeys
    sequence: int

    @classmethod
    def of(cls, trust_domain: str) -> Self:
        """The site's. Its bundle changes only with the generation, which is thus its sequence."""
        keys = trust_domains.stored(trust_domain)
        return cls(trust_domain, keys, keys[0], keys[0].generation)

    def bundle(self) -> Bundle:
        public = (ECKey.import_key(keys.jwt_key.public_key()) for keys in self.published)
        roots = [keys.root.certificate for keys in self.published]
        return Bundle(roots, {key.thumbprint(): key for key in public}, self.sequence)

    def vouch_for(self, spiffe_id: str) -> None:
        """Refuses an ID that it should not sign. `x509_svid` and `jwt_svid` sign anything."""
        trust_domain, path = ids.parse(spiffe_id, "authority.id")
        rule = "The SPIFFE ID must be in the authority's own trust domain, and have a path."
        is_own = trust_domain == self.trust_domain and bool(path)
        require("authority.scope", rule, is_own, requested=spiffe_id, own=self.trust_domain)

    def x509_svid(self, *spiffe_ids: str, now: datetime, is_ca: bool = False) -> KeyAndChain:
        """With a new key. Only one ID, and no CA, makes a valid SVID."""
        names = [x509.UniformResourceIdentifier(each) for each in spiffe_ids]
        subject = "CN=Intermediate" if is_ca else ""
        return issue(subject, self.signer.root, names, is_ca=is_ca, lifetime=X509_LIFETIME, now=now)

    def sign_request(self, der: bytes, now: datetime) -> x509.Certificate:
        """Answers a certificate request (RFC 2986), of which it takes only the key and the ID."""
        request = x509.load_der_x509_csr(der)
        rule = "The request must be signed with the key that it asks to have certified."
        require("authority.possession", rule, request.is_signature_valid)
        names = request.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        name = x509.UniformResourceIdentifier(names[0].value)
        self.vouch_for(name.value)
        key = request.public_key()
        assert isinstance(key, ec.EllipticCurvePublicKey)
        return certify(key, "", self.signer.root, [name], now, X509_LIFETIME)

    def jwt_svid(self, spiffe_id: str, audience: Sequence[str], now: datetime) -> str:
        key = ECKey.import_key(self.signer.jwt_key)
        times = {"iat": int(now.timestamp()), "exp": int((now + JWT_LIFETIME).timestamp())}
        claims = {"sub": spiffe_id, "aud": list(audience), **times}
        return jwt.encode({"alg": "ES256", "kid": key.thumbprint(), "typ": "JWT"}, claims, key)

    def with_new_keys(self) -> Self:
        """Publishes them, and goes on signing with the old."""
        new = trust_domains.generate(self.trust_domain, self.published[0].generation + 1)
        return replace(self, published=[new, *self.published], sequence=self.sequence + 1)

    def signing_with_newest(self) -> Self:
        return replace(self, signer=self.published[0])

    def without_old_keys(self) -> Self:
        return replace(self, published=[self.signer], sequence=self.sequence + 1)
