"""Where WebAuthn can work, which the page and the runs agree on."""

import pytest

from soup.runs import registry

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("base_url", "obstacle"),
    [
        ("http://localhost:8000", ""),
        ("http://soup.localhost", ""),
        ("https://soup.example", ""),
        ("http://soup.test", "plain http"),
        ("http://notlocalhost", "plain http"),
        ("http://127.0.0.1:8000", "IP address"),
        ("https://[::1]", "IP address"),
    ],
)
def test_passkeys_are_offered_only_where_a_browser_allows_them(
    client, settings, base_url, obstacle
):
    settings.BASE_URL = base_url
    page, said = client.get("/webauthn/").text, registry.obstacle("webauthn", "registration")
    assert ("Create a passkey</button>" in page) == (not said) == (not obstacle)
    assert obstacle in said
    assert obstacle in page
