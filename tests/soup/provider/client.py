"""An application and its user's browser, over a real socket."""

from urllib.parse import parse_qsl, urlsplit

import httpx
import jwt

from soup.sandbox.html import Page
from tests.servers import NO_ROOTS
from tests.soup.idp.client import present

ADA = {"email": "ada@example.com", "groups": ["admins", "staff"]}
CALLBACK = "http://testserver/callback"


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def returned(response):
    assert response.status_code == 303, response.text
    parts = urlsplit(response.headers["Location"])
    return dict(parse_qsl(parts.fragment or parts.query))


def refusal(response):
    """Its words, whether they came as JSON or on a page."""
    assert 400 <= response.status_code < 500, response.text
    if response.headers["Content-Type"] != "application/json":
        return Page(response.text).texts["error-description"]
    return response.json().get("detail") or "{error}: {error_description}".format(**response.json())


def claims_of(token):
    return jwt.decode(token, options={"verify_signature": False})


class OwnApp(httpx.Client):
    """A parameter given as None is left out."""

    def __init__(self, issuer, client_id="app", secret="any", **options):
        super().__init__(base_url=issuer, verify=NO_ROOTS, trust_env=False, timeout=30, **options)
        self.issuer, self.id, self.secret = issuer, client_id, secret

    def ask(self, **changes):
        usual = {"response_type": "code", "client_id": self.id, "redirect_uri": CALLBACK}
        usual |= {"scope": "openid", "state": "the-state", "nonce": "the-nonce"}
        return self.get("authorize", params=present(usual | changes))

    def submit(self, page, **fields):
        form = Page(page.text)
        return self.post(page.url.join(form.action), data=form.hidden | fields)

    def call(self, endpoint, headers=None, **fields):
        usual = {"client_id": self.id, "client_secret": self.secret}
        return self.post(endpoint, data=present(usual | fields), headers=headers)

    def redeem(self, answer, **changes):
        usual = {"code": returned(answer)["code"], "redirect_uri": CALLBACK}
        return self.call("token", grant_type="authorization_code", **usual | changes)

    def tokens(self, **changes):
        return ok(self.redeem(self.ask(**changes)))

    def own_token(self, **fields):
        return self.call("token", grant_type="client_credentials", **fields)

    def userinfo(self, token):
        return self.get("userinfo", headers={"Authorization": f"Bearer {token}"})

    def verified(self, token, audience="app"):
        keys = jwt.PyJWKSet.from_dict(ok(self.get("jwks.json")))
        key = keys[jwt.get_unverified_header(token)["kid"]]
        return jwt.decode(token, key, ["RS256", "ES256"], audience=audience, issuer=self.issuer)
