import io

import jwt
import pytest
from django.core.management import CommandError, call_command

from soup.idp.site_issuer import site_issuer
from soup.idp.tokens import access_tokens
from tests.soup.inspector.results import codes, decode

pytestmark = pytest.mark.django_db


def mint(*arguments):
    output = io.StringIO()
    call_command("mint_token", *arguments, stdout=output)
    (token,) = output.getvalue().splitlines()
    return token


def test_the_default_token_is_an_rfc_9068_token_for_the_sandbox_api(client, settings):
    token = mint()
    header = jwt.get_unverified_header(token)
    claims = jwt.decode(
        token,
        jwt.PyJWKSet.from_dict(client.get("/idp/jwks.json").json())[header["kid"]],
        issuer=settings.IDP_ISSUER,
        audience=f"{settings.IDP_ISSUER}/api",
    )
    assert (header["typ"], header["alg"]) == ("at+jwt", "RS256")
    assert set(claims) == {"iss", "exp", "aud", "sub", "client_id", "iat", "jti"}
    assert claims["exp"] - claims["iat"] == 3600
    assert claims["jti"] != decode(mint(), None)["payload"]["jti"]


@pytest.mark.parametrize(
    ("arguments", "claim", "value"),
    [
        (["--sub", " Zoë "], "sub", "Zoë"),
        (["--aud", "https://a.example"], "aud", "https://a.example"),
        (["--aud", "a", "--aud", "b"], "aud", ["a", "b"]),
        (["--scope", " read  write", "--scope", "read admin"], "scope", "read write admin"),
    ],
)
def test_options_become_claims(arguments, claim, value):
    assert decode(mint(*arguments), None)["payload"][claim] == value


def test_an_expired_sandbox_token_is_verified_and_found_expired():
    result = decode(mint("--ttl", "-5", "--alg", "es256"), None)
    assert result["header"]["alg"] == "ES256"
    assert (result["signature"]["keySource"], codes(result)) == ("sandbox", ["expired"])


@pytest.mark.parametrize(
    "arguments",
    [
        ("--sub", " "),
        ("--sub", "\udcff"),
        ("--aud", ""),
        ("--scope", "a\0"),
        ("--ttl", "soon"),
        ("--ttl", "9" * 30),
        ("--alg", "HS256"),
    ],
)
def test_a_bad_option_is_refused_by_name(arguments):
    with pytest.raises(CommandError, match=arguments[0]):
        mint(*arguments)


def test_a_provider_can_add_and_replace_claims():
    token = access_tokens.mint(
        site_issuer(), subject="demo", client_id="app", extra={"jti": "1", "acr": "0"}
    )
    assert decode(token, None)["payload"].items() >= {"jti": "1", "acr": "0"}.items()
