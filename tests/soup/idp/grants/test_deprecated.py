"""Only a run's own client has the password grant or response_type=token."""

import pytest

from tests.soup.idp.client import App, ok, refusal

PASSWORD = {"grant_type": "password", "username": "demo-user-1", "password": "demo-user-1-password"}


@pytest.mark.parametrize("client_id", ["demo-web", "demo-public", "nobody", None])
def test_no_other_client_has_the_password_grant(client_id):
    app = App(client_id, "demo-web-secret" if client_id == "demo-web" else None)
    assert "unsupported_grant_type" in refusal(app.call("token", **PASSWORD))


def test_no_other_client_gets_a_token_alone(public):
    own = App.register(grant_types=["implicit"], response_types=["id_token token"])
    for app in (public, own):
        assert "unsupported_response_type" in refusal(app.ask(response_type="token"))


def test_the_metadata_offers_nothing_that_only_runs_have(client):
    found = ok(client.get("/idp/.well-known/openid-configuration"))
    assert "password" not in found["grant_types_supported"]
    assert "token" not in found["response_types_supported"]
    assert found["backchannel_token_delivery_modes_supported"] == ["poll"]
    # An MCP client that saw this would send its own URL, in place of registering.
    assert "client_id_metadata_document_supported" not in found
