"""What every wallet does with an SD-JWT: checks it, keeps it, and presents a part of it."""

import time
from collections.abc import Collection
from typing import Any

from joserfc import jwt

from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.sd_jwt.inputs import chosen_claims
from soup.services.credentials import keys
from soup.services.credentials.addresses import issuer_id, url_of
from soup.services.credentials.configurations import BADGE
from soup.services.credentials.sd_jwt.disclosures import digest_of, embedded_digests
from soup.services.credentials.sd_jwt.issuing import issue
from soup.services.credentials.sd_jwt.verifying import (
    TrustedIssuer,
    VerifiedCredential,
    verify_credential,
)


class HolderKey(ClientKey):
    def sign_binding(self, claims: dict[str, str]) -> str:
        """With no jti: RFC 9901 section 4.3 advises against any claim but its four."""
        header, payload = {"typ": "kb+jwt", "alg": self.alg}, {"iat": int(time.time()), **claims}
        signed = jwt.encode(header, payload, self._private, [self.alg])
        self._run.keep(Token("key_binding_jwt", signed, self._trusted))
        return signed


class Holder:
    credential: str
    contents: VerifiedCredential

    def __init__(self, run: Run) -> None:
        self.run, self.key = run, HolderKey(run)

    def accept(self, token: str, expected: Collection[str], step: str, **moves: str) -> None:
        """Checks a credential that has just been issued. `moves` are as for `watching`."""
        run = self.run
        run.keep(Token("credential", token))
        with run.aside(step, "The holder looks up the issuer's keys"):
            published = run.fetch((step, step), url_of("keys"))
            rule = "The keys must be published under the issuer's own identifier."
            run.compare(step, "metadata.issuer", rule, published["issuer"], issuer_id())
        with watching(run, step, **moves):
            contents = verify_credential(token, TrustedIssuer(issuer_id(), published["jwks"]))
        step = moves.get("digests", step)
        rule = "The credential must be bound to the holder's own key."
        run.check(step, "holder.key", rule, contents.plain["cnf"] == {"jwk": self.key.public})
        missing = [name for name in expected if name not in contents.disclosed]
        rule = "Every claim that such a credential has must have come with it."
        values = {"missing": missing} if missing else contents.disclosed
        run.check(step, "holder.claims", rule, not missing, **values)
        self.credential, self.contents = token, contents

    def already_holds(self, step: str) -> None:
        self.credential = issue(BADGE, self.run.inputs["user"], self.key.public).token
        issuer = TrustedIssuer(issuer_id(), keys.issuer_jwks())
        self.contents = verify_credential(self.credential, issuer)
        self.run.keep(Token("credential", self.credential))
        text = f"Holds this {BADGE.name.lower()}, which the sandbox's issuer made for the run."
        self.run.note(step, text, **self.contents.disclosed)

    def select(self, step: str, names: Collection[str]) -> str:
        """The SD-JWT with only these claims. An array's elements go with it."""
        every = self.contents.disclosures
        inner = {d for d, _ in embedded_digests([e.value for e in every if e.name in names])}
        chosen = [each for each in every if each.name in names or digest_of(each.encoded) in inner]
        text = f"Keeps the issuer's JWT and {len(chosen)} of its {len(every)} disclosures."
        self.run.note(step, text, **{each.name: each.encoded for each in chosen if each.name})
        return "~".join([self.credential.partition("~")[0], *(e.encoded for e in chosen), ""])

    def bind(self, step: str, sd_jwt: str, audience: str, nonce: str) -> str:
        """The SD-JWT+KB."""
        claims = {"aud": audience, "nonce": nonce, "sd_hash": digest_of(sd_jwt)}
        signed = self.key.sign_binding(claims)
        self.run.note(step, "Signs the key binding JWT.", **claims, key_binding_jwt=signed)
        self.run.keep(Token("presentation", sd_jwt + signed))
        return sd_jwt + signed

    def compare_with(self, step: str, learned: dict[str, Any]) -> None:
        """Sets the verifier's own account of what it learned beside what the holder knows."""
        run, chosen, disclosed = self.run, chosen_claims(self.run), learned["disclosed"]
        shown = {name: self.contents.disclosed[name] for name in chosen}
        hidden = {k: v for k, v in self.contents.disclosed.items() if k not in disclosed}
        rule = "The verifier learned " + ("only these claims." if shown else "none of the claims.")
        run.check(step, "holder.disclosed", rule, disclosed == shown, **disclosed)
        text = (
            f"{'These' if hidden else 'No claims'} stayed hidden in the wallet. The verifier has "
            f"{learned['unopened_digests']} digests that it can neither open nor tell from decoys."
        )
        run.note(step, text, **hidden)
        text = (
            "These always go along, as does the issuer's signature. They are the same in every "
            "presentation, so two verifiers could tell that they met the same holder."
        )
        run.note(step, text, **learned["always_visible"])
