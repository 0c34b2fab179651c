import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from uuid import uuid4

import pytest

from mcp_endpoint.http import issuer_keys
from tests.mcp_endpoint.client import modern
from tests.mcp_endpoint.tokens import (
    BASE_URL,
    EC_KEY,
    OTHER_KEY,
    RSA_KEY,
    bearer,
    public_jwk,
    token,
)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.fetched.append(self.path)
        document = self.server.documents.get(self.path)
        self.send_response(404 if document is None else 200)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def log_message(self, *args):
        pass


class Issuer(HTTPServer):
    """An authorization server on loopback, with a clock that the test moves."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.tenant, self.now, self.fetched = uuid4().hex, 0, []
        origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{origin}/{self.tenant}"
        self.metadata = {"issuer": self.url, "jwks_uri": f"{origin}/jwks"}
        self.keys = [public_jwk(EC_KEY, "ec")]
        self.location = f"/.well-known/oauth-authorization-server/{self.tenant}"
        self.documents = {self.location: self.metadata, "/jwks": {"keys": self.keys}}

    def status(self, **options):
        return modern("tools/list", headers=bearer(token(iss=self.url, **options))).status_code


@pytest.fixture
def issuer(configure, monkeypatch):
    with Issuer() as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(issuer_keys, "monotonic", lambda: server.now)
        configure(BASE_URL=BASE_URL, AUTH_ISSUER=server.url)
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    "location",
    [
        "/.well-known/oauth-authorization-server/{}",
        "/.well-known/openid-configuration/{}",
        "/{}/.well-known/openid-configuration",
    ],
)
def test_keys_are_found_through_metadata_and_fetched_once(location, issuer):
    issuer.documents[location.format(issuer.tenant)] = issuer.documents.pop(issuer.location)
    assert [issuer.status(), issuer.status()] == [200, 200]
    assert issuer.fetched.count("/jwks") == 1


def test_unknown_kid_causes_at_most_one_fetch_in_ten_seconds(issuer):
    assert issuer.status() == 200
    issuer.keys.append(public_jwk(OTHER_KEY, "new"))
    issuer.now = 11
    assert issuer.status(key=OTHER_KEY, header={"kid": "new"}) == 200
    assert {issuer.status(header={"kid": str(n)}) for n in range(5)} == {401}
    assert issuer.fetched.count("/jwks") == 2


def test_withdrawn_key_stops_working_within_five_minutes(issuer):
    assert issuer.status() == 200
    issuer.keys.clear()
    issuer.now = 301
    assert issuer.status() == 401


def test_kept_keys_outlast_an_outage_for_an_hour(issuer):
    assert issuer.status() == 200
    documents, issuer.documents = issuer.documents, {}
    issuer.now = 3000
    assert issuer.status() == 200
    issuer.now = 3601
    assert issuer.status() == 503
    issuer.documents, issuer.now = documents, 3612
    assert issuer.status() == 200


@pytest.mark.parametrize(
    "change", [{"issuer": "https://other.invalid"}, {"jwks_uri": "ftp:keys"}, {"a": "x" * 2**20}]
)
def test_untrustworthy_metadata_is_not_used(change, issuer, caplog):
    issuer.metadata |= change
    assert issuer.status() == 503
    assert "/jwks" not in issuer.fetched
    assert "cannot be fetched" in caplog.text


def test_each_key_serves_only_what_it_declares(issuer):
    rsa = public_jwk(RSA_KEY, "any")
    issuer.keys[:0] = [5, {}, {"kty": "XYZ"}, {"kty": "EC", "crv": "P-256", "x": 1, "y": 2}]
    issuer.keys += [rsa, rsa | {"kid": "rs", "alg": "RS256"}, rsa | {"kid": "enc", "use": "enc"}]
    statuses = {
        kid: issuer.status(key=RSA_KEY, alg="PS256", header={"kid": kid})
        for kid in ("any", "rs", "enc")
    }
    assert statuses == {"any": 200, "rs": 401, "enc": 401}
