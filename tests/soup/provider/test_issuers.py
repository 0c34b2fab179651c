"""Each name is an issuer, with a URL of its own and nothing shared."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from soup.testing import Provider
from tests.soup.idp.client import Key
from tests.soup.provider.client import OwnApp, claims_of, ok, refusal

DISCOVERY = ".well-known/openid-configuration"


def test_parallel_tests_do_not_disturb_one_another(provider):
    def work(number):
        controls = {"signIn": f"user-{number}", "lifetime": 100 + number}
        with provider.issuer(**controls) as issuer, OwnApp(issuer.url) as app:
            found = [app.verified(app.tokens()["id_token"]) for _ in range(3)]
        return {(claims["sub"], claims["exp"] - claims["iat"]) for claims in found}

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(4))) == [{(f"user-{n}", 100 + n)} for n in range(4)]


def test_nothing_works_at_another_issuer_or_after_a_reset(provider, issuer, app):
    tokens, answer = app.tokens(), app.ask()

    def refusals(at):
        refresh = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
        assert "is unknown" in refusal(at.redeem(answer))
        assert "is unknown" in refusal(at.call("token", **refresh))
        assert "key of this issuer" in refusal(at.userinfo(tokens["access_token"]))
        assert at.ask().status_code == 200

    with provider.issuer() as other, OwnApp(other.url) as elsewhere:
        refusals(elsewhere)
    ok(app.userinfo(tokens["access_token"]))
    issuer.reset()
    assert issuer.requests() == []
    refusals(app)


def test_the_url_follows_the_host(provider, issuer, app):
    name = issuer.url.rpartition("/")[2]
    for host in ("my_provider:9400", "host.docker.internal", "[::1]:1"):
        app.headers["Host"] = host
        for path in (DISCOVERY, f"{provider.url}/.well-known/oauth-authorization-server/{name}"):
            document = ok(app.get(path))
            assert document["issuer"] == f"http://{host}/{name}"
            assert document["token_endpoint"] == f"http://{host}/{name}/token"
        assert claims_of(app.tokens()["id_token"])["iss"] == f"http://{host}/{name}"
    for app.headers["Host"] in ('a"><b>', "[:::]", "a/b"):
        assert "The Host header" in refusal(app.get(DISCOVERY))


@pytest.mark.parametrize("url", ["http://localhost:1/shop", "https://login.example/"])
def test_a_fixed_url_serves_a_browser_and_a_container(issuer, app, url):
    issuer.control(url=url)
    base, name = url.rstrip("/"), issuer.url.rpartition("/")[2]
    app.headers["Host"] = base.split("/")[2]
    assert ok(app.get(DISCOVERY))["token_endpoint"] == f"{base}/token"
    answer = app.ask()

    app.headers["Host"] = "provider:9400"
    document, key = ok(app.get(DISCOVERY)), Key()
    assert (document["issuer"], document["authorization_endpoint"]) == (url, f"{base}/authorize")
    assert document["token_endpoint"] == f"http://provider:9400/{name}/token"

    def redeem(**claims):
        proof = key.proof("POST", document["token_endpoint"], **claims)
        return app.redeem(answer, headers={"DPoP": proof})

    tokens = ok(redeem(nonce=redeem().headers["DPoP-Nonce"]))
    assert (claims_of(tokens["id_token"])["iss"], tokens["token_type"]) == (url, "DPoP")


def test_a_missing_or_bad_name_is_explained(provider, app):
    for path in ("token", "control", "authorize", "jwks.json", DISCOVERY):
        assert "A path starts with an issuer" in refusal(app.post(f"{provider.url}/{path}"))
    for name in ("_a", "a b", "é", "a" * 129):
        assert "An issuer's name is" in refusal(app.get(f"{provider.url}/{name}/{DISCOVERY}"))


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=idna", "a*=nonsense'en'%41"])
def test_a_content_type_cannot_choose_a_codec(issuer, parameter):
    headers = {"Content-Type": f"application/x-www-form-urlencoded; {parameter}"}
    options = {"content": "grant_type=client_credentials", "headers": headers, "auth": ("a", "b")}
    assert httpx.post(f"{issuer.url}/token?a=b", **options).status_code == 200


def test_the_answer_to_head_has_no_body(issuer):
    url = httpx.URL(f"{issuer.url}/{DISCOVERY}")
    with socket.create_connection((url.host, url.port), timeout=30) as connection:
        connection.sendall(f"HEAD {url.path} HTTP/1.1\r\nHost: a\r\n".encode())
        connection.sendall(b"Connection: close\r\n\r\n")
        with connection.makefile("rb") as answer:
            head, _, body = answer.read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert body == b""


def test_issuers_are_capped_but_not_by_a_browser_and_a_reset_makes_room(tmp_path):
    config = tmp_path / "provider.json"
    config.write_text(json.dumps({f"listed-{number}": {} for number in range(998)}))
    with Provider(config=config) as provider, OwnApp(provider.url) as app:

        def status(name, **headers):
            return app.get(f"{name}/{DISCOVERY}", headers=headers).status_code

        assert status("a", Origin="https://elsewhere.example") == 429
        assert status("a", **{"Sec-Fetch-Site": "cross-site"}) == 429
        assert [app.get(path).status_code for path in ("favicon.ico", "x/y")] == [200, 404]
        assert [status(name) for name in ("a", "b", "c", "a", "listed-0")] == [
            200,
            200,
            429,
            200,
            200,
        ]
        assert "There are 1000 issuers" in refusal(app.put("c/control"))
        assert [app.delete(f"{name}/control").status_code for name in "ca"] == [204, 204]
        assert status("c") == 200
