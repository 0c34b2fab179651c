"""A wallet that is issued a credential. It knows only what the offer and the metadata tell it."""

import json
from urllib.parse import parse_qsl, urlsplit

import httpx

from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors import proofs
from soup.runs.runners.oauth2.actors.client import TOKEN, Json
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.sd_jwt.actors.holder import Holder
from soup.services.credentials.addresses import issuer_id, url_of
from soup.services.credentials.issuer.offers import PRE_AUTHORIZED
from soup.services.credentials.issuer.proofs import PROOF_TYPE
from soup.services.credentials.sd_jwt.disclosures import digest_of


def order_offer(run: Run, **order: object) -> Json:
    """What the user does on the issuer's website."""
    request = httpx.Request("POST", url_of("offers"), json=order)
    return responses.members(run.send(("prepare_issuance", "prepare_issuance"), request))


class IssuanceWallet(Holder):
    offer: Json
    issuer: Json
    server: Json
    tokens: Json
    # With one, its tokens are bound to that key.
    dpop_key: ClientKey | None = None

    def open(self, link: str) -> None:
        query = dict(parse_qsl(urlsplit(link).query))
        self.run.record_message(
            "credential_offer",
            link.encode(),
            transport="Link or QR code",
            name="openid-credential-offer://",
            values=query,
            stand_in="The run hands the link to its wallet, in place of a tap or a camera.",
        )
        self.offer = json.loads(query["credential_offer"]) if "credential_offer" in query else query

    def fetch_offer(self) -> None:
        """For a link that had only the offer's address."""
        steps = ("offer_request", "offer_response")
        self.offer = self.run.fetch(steps, self.offer["credential_offer_uri"])

    def discover_issuer(self, vetted_at: str) -> None:
        named, rule = self.offer["credential_issuer"], "The wallet must trust the offer's issuer."
        self.run.compare(vetted_at, "offer.issuer", rule, named, issuer_id())
        self.issuer = self._metadata("issuer", "openid-credential-issuer", "credential_issuer")

    def discover_server(self) -> None:
        self.server = self._metadata("server", "oauth-authorization-server", "issuer")

    def discover(self, vetted_at: str) -> None:
        """For a flow that has no steps for the authorization server's metadata."""
        self.discover_issuer(vetted_at)
        with self.run.aside("issuer_metadata_response", "The wallet finds the token endpoint"):
            self.discover_server()

    @property
    def configuration_id(self) -> str:
        return str(self.offer["credential_configuration_ids"][0])

    @property
    def configuration(self) -> Json:
        described: Json = self.issuer["credential_configurations_supported"][self.configuration_id]
        return described

    @property
    def pre_authorized_grant(self) -> dict[str, str]:
        code = self.offer["grants"][PRE_AUTHORIZED]["pre-authorized_code"]
        return {"grant_type": PRE_AUTHORIZED, "pre-authorized_code": code}

    def get_tokens(
        self, form: Json, headers: Json | None = None, steps: Steps = TOKEN, expect: str = ""
    ) -> None:
        url = self.server["token_endpoint"]
        request = httpx.Request("POST", url, data=form, headers=(headers or {}) | self._dpop(url))
        self.tokens = responses.members(self.run.send(steps, request, expect))

    def get_nonce(self) -> str:
        request = httpx.Request("POST", self.issuer["nonce_endpoint"])
        return str(self.run.send(("nonce_request", "nonce_response"), request).json()["c_nonce"])

    def prove(self, nonce: str, signer: ClientKey | None = None) -> str:
        """A key proof for the wallet's key."""
        claims = {"aud": self.issuer["credential_issuer"], "nonce": nonce}
        return (signer or self.key).sign("key_proof", claims, typ=PROOF_TYPE, jwk=self.key.public)

    def request_credential(self, proof: str, answered_at: str = "credential_response") -> Json:
        if details := self.tokens.get("authorization_details"):
            body = {"credential_identifier": details[0]["credential_identifiers"][0]}
        else:
            body = {"credential_configuration_id": self.configuration_id}
        steps = ("credential_request", answered_at)
        with watching(self.run, "check_credential_request"):
            return self.call(steps, "credential_endpoint", body | {"proofs": {"jwt": [proof]}})

    def call(self, steps: Steps, endpoint: str, body: Json) -> Json:
        url, token = self.issuer[endpoint], self.tokens["access_token"]
        headers = {"Authorization": f"{self.tokens['token_type']} {token}"}
        headers |= self._dpop(url, ath=digest_of(token))
        request = httpx.Request("POST", url, json=body, headers=headers)
        return responses.members(self.run.send(steps, request))

    def store(self, step: str, answer: Json) -> None:
        claims = [each["path"][0] for each in self.configuration["credential_metadata"]["claims"]]
        self.accept(answer["credentials"][0]["credential"], claims, step)

    def _dpop(self, url: str, **claims: str) -> dict[str, str]:
        return {"DPoP": proofs.dpop(self.dpop_key, "POST", url, **claims)} if self.dpop_key else {}

    def _metadata(self, party: str, well_known: str, member: str) -> Json:
        named = self.offer["credential_issuer"]
        parts = urlsplit(named)
        url = parts._replace(path=f"/.well-known/{well_known}{parts.path}").geturl()
        steps = (f"{party}_metadata_request", f"{party}_metadata_response")
        document = self.run.fetch(steps, url, headers={"Accept": "application/json"})
        rule = f"Its {member} must be the identifier that the URL was made from."
        self.run.compare(steps[1], f"metadata.{member}", rule, document[member], named)
        return document
