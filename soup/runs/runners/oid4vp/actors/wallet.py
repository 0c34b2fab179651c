"""A wallet that answers a verifier's request with the credential that it holds."""

import json
from typing import Any

import httpx
from joserfc import jwe
from joserfc.jwk import ECKey

from soup.runs.runners.sd_jwt.actors.holder import Holder
from soup.runs.runners.sd_jwt.actors.stand_ins import SCREEN

Json = dict[str, Any]


class PresentationWallet(Holder):
    # The parameters of the request, once they have been checked.
    request: Json

    @property
    def query(self) -> Json:
        query: Json = self.request["dcql_query"]["credentials"][0]
        return query

    @property
    def asked(self) -> list[str]:
        return [claim["path"][0] for claim in self.query.get("claims", [])]

    def match(self, step: str) -> None:
        self.already_holds(step)
        vct, rule = self.contents.plain["vct"], "The credential must satisfy the query."
        has_claims = set(self.asked) <= self.contents.disclosed.keys()
        is_match = has_claims and vct in self.query["meta"]["vct_values"]
        self.run.check(step, "wallet.query", rule, is_match, vct=vct)

    def ask_user(self, verifier: str) -> None:
        self.match("consent_request")
        claims = {name: self.contents.disclosed[name] for name in self.asked}
        SCREEN.send(self.run, "consent_request", "Share these?", {"with": verifier, **claims})
        SCREEN.send(self.run, "consent_response", "Consent", {"answer": "Share"})

    def present(self, audience: str) -> Json:
        """The parameters of the response."""
        sd_jwt = self.select("create_presentation", self.asked)
        presentation = self.bind("create_presentation", sd_jwt, audience, self.request["nonce"])
        state = {"state": self.request["state"]} if "state" in self.request else {}
        return {"vp_token": {self.query["id"]: [presentation]}, **state}

    def encrypt(self, response: Json) -> tuple[str, Json]:
        """The JWE, and the header that the wallet chose for it."""
        metadata = self.request["client_metadata"]
        [key], enc = metadata["jwks"]["keys"], metadata["encrypted_response_enc_values_supported"]
        header = {"alg": key["alg"], "enc": enc[-1], "kid": key["kid"]}
        return jwe.encrypt_compact(
            dict(header), json.dumps(response), ECKey.import_key(key)
        ), header

    def post(self, response: Json) -> str:
        """Gives the address to which the verifier wants the browser sent."""
        form = {k: v if isinstance(v, str) else json.dumps(v) for k, v in response.items()}
        request = httpx.Request("POST", self.request["response_uri"], data=form)
        answer = self.run.send(("authorization_response", "response_acknowledgement"), request)
        return str(answer.json()["redirect_uri"])
