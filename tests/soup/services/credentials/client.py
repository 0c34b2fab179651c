"""A wallet for tests. It shares no code with the service or the runners."""

import base64
import hashlib
import json
import secrets
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.test import Client

from soup.sandbox import refusals

ISSUER = f"{settings.BASE_URL}/credentials"
PRE_AUTHORIZED = "urn:ietf:params:oauth:grant-type:pre-authorized_code"
FORM = "application/x-www-form-urlencoded"
CALLBACK, VERIFIER = "wallet://callback", "v" * 43


def encode(data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return json.loads(base64.urlsafe_b64decode(text + "=="))


def sha256(text):
    return encode(hashlib.sha256(text.encode()).digest())


def query(link):
    return dict(parse_qsl(urlsplit(link).query))


def present_only(members):
    return {name: value for name, value in members.items() if value is not None}


def refusal(response, status=400):
    """The error that is sent, and the id of the check."""
    assert response.status_code == status, response.text
    return response.json()["error"], refusals.noted(response.wsgi_request.META)


class Key:
    def __init__(self):
        self.private = ec.generate_private_key(ec.SECP256R1())
        self.jwk = jwt.algorithms.ECAlgorithm.to_jwk(self.private.public_key(), as_dict=True)

    def sign(self, header, **claims):
        claims = present_only({"iat": int(time.time()), "jti": secrets.token_hex(8)} | claims)
        return jwt.PyJWS().encode(json.dumps(claims).encode(), self.private, "ES256", header)


class Wallet:
    def __init__(self):
        self.http, self.key, self.dpop_key, self.tokens = Client(), Key(), None, {}

    def json(self, path, body, **headers):
        return self.http.post(f"/credentials/{path}", body, "application/json", headers=headers)

    def form(self, path, fields, **headers):
        body = urlencode(present_only(fields))
        return self.http.post(f"/credentials/{path}", body, FORM, headers=headers)

    def dpop(self, path, **claims):
        if not (key := self.dpop_key):
            return {}
        header = {"typ": "dpop+jwt", "jwk": key.jwk}
        return {"DPoP": key.sign(header, htm="POST", htu=f"{ISSUER}/{path}", **claims)}

    def offer(self, **order):
        """The form that redeems it."""
        made = self.json("offers", order).json()
        grant = json.loads(query(made["link"])["credential_offer"])["grants"][PRE_AUTHORIZED]
        return grant | {"grant_type": PRE_AUTHORIZED, "tx_code": made.get("tx_code")}

    def token(self, fields, **headers):
        response = self.form("token", fields, **self.dpop("token") | headers)
        if response.status_code == 200:
            self.tokens = response.json()
        return response

    def attestation(self, client_id="wallet", **claims):
        order = {"client_id": client_id, "jwk": self.key.jwk}
        attested = self.json("wallet-provider/attestation", order).json()["wallet_attestation"]
        proof = self.key.sign(
            {"typ": "oauth-client-attestation-pop+jwt"}, **{"aud": ISSUER} | claims
        )
        return {"OAuth-Client-Attestation": attested, "OAuth-Client-Attestation-PoP": proof}

    def push(self, headers=None, **changes):
        fields = {
            "response_type": "code",
            "client_id": "wallet",
            "redirect_uri": CALLBACK,
            "scope": "employee_badge",
            "code_challenge": sha256(VERIFIER),
            "code_challenge_method": "S256",
        }
        headers = self.attestation() | self.dpop("par") if headers is None else headers
        return self.form("par", fields | changes, **headers)

    def authorize(self, **changes):
        """The form that redeems the code."""
        fields = self.push(**changes).json() | {"client_id": "wallet", "user": "demo-user-2"}
        code = query(self.form("authorize", fields | {"decision": "approve"})["Location"])["code"]
        proof = {"redirect_uri": CALLBACK, "code_verifier": VERIFIER}
        return {"grant_type": "authorization_code", "code": code} | proof

    def call(self, path, body):
        token = self.tokens["access_token"]
        headers = {"Authorization": f"{self.tokens['token_type']} {token}"}
        return self.json(path, body, **headers | self.dpop(path, ath=sha256(token)))

    def proof(self, header=None, **claims):
        header = {"typ": "openid4vci-proof+jwt", "jwk": self.key.jwk} | (header or {})
        nonce = self.json("nonce", "").json()["c_nonce"]
        return self.key.sign(header, **{"aud": ISSUER, "nonce": nonce} | claims)

    def ask(self, proof=None, **changes):
        proofs = {"jwt": [proof or self.proof()]}
        body = {"credential_configuration_id": "EmployeeBadge", "proofs": proofs}
        return self.call("credential", present_only(body | changes))

    def badge(self):
        self.token(self.offer())
        return self.ask().json()["credentials"][0]["credential"]

    def bind(self, sd_jwt, request, header=None, **claims):
        bound = {"aud": request["client_id"], "nonce": request["nonce"], "sd_hash": sha256(sd_jwt)}
        return sd_jwt + self.key.sign({"typ": "kb+jwt"} | (header or {}), **bound | claims)

    def start(self, **order):
        """The transaction's ID, and the parameters of its request."""
        started = self.json("verifier/transactions", order).json()
        request = query(started["link"]) if "link" in started else started["request"]["data"]
        if "request_uri" in request:
            request["request"] = self.http.get(request["request_uri"]).text
        if "request" in request:
            request = decode(request["request"].split(".")[1])
        return {"transaction_id": started["transaction_id"]}, request

    def answer(self, request, presentation):
        fields = {"vp_token": json.dumps({"badge": [presentation]}), "state": request["state"]}
        return self.form("verifier/response", fields)


def only(credential, *names):
    signed, *disclosures, _ = credential.split("~")
    return "~".join([signed, *(each for each in disclosures if decode(each)[1] in names), ""])
