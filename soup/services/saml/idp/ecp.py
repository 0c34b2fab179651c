"""Single sign-on over SOAP, for a client that is not a browser (Profiles section 4.2)."""

from django.http import HttpRequest, HttpResponse

from soup.sandbox.checks import require
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization, read_body
from soup.sandbox.users import user_named
from soup.services.saml import guards, names
from soup.services.saml.idp import answers, authn_requests, sessions
from soup.services.saml.parties import IdentityProvider
from soup.services.saml.site_parties import provider_of
from soup.services.saml.wire import soap, xml
from soup.services.saml.wire.messages import Received

# Every demo user's, and public.
PASSWORD = "demo-password"


@guards.soap_endpoint
def endpoint(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp = provider_of(http, handle)
    received = Received(soap.body(xml.parse(read_body(http)), "samlp:AuthnRequest"))
    terms = authn_requests.return_address(idp, received, [names.PAOS])
    scheme, credentials = read_authorization(http)
    if scheme != "basic":
        problem = f"Use HTTP Basic, as a demo user with the password {PASSWORD}."
        raise Refusal("sign_in.basic", problem, 401, {"WWW-Authenticate": 'Basic realm="saml"'})
    try:
        terms = authn_requests.check(idp, received, terms, idp.url("ecp"))
        subject = _authenticate(idp, credentials)
    except Refusal as refusal:
        return answers.refuse(http, idp, terms, refusal)
    return answers.grant(http, idp, terms, sessions.begin(http, idp, subject)[0])


def _authenticate(idp: IdentityProvider, credentials: str) -> str:
    pair = xml.from_base64(credentials, "Authorization header").decode(errors="replace")
    name, _, password = pair.partition(":")
    user = user_named(idp.users, name) if password == PASSWORD else None
    require("sign_in.password", "The name and password must be a user's.", bool(user), name=name)
    assert user is not None
    return user.sub
