"""How an authorization response travels: in the query, the fragment or a form, signed or not."""

import time
from typing import Any

from authlib.common.urls import add_params_to_uri
from authlib.oauth2.form_post import FormPost
from authlib.oauth2.multiple_response_types import MultipleResponseTypes, ResponseMode
from authlib.oauth2.rfc6749.responses import AuthorizationResponse, OAuth2Response, RedirectResponse
from django.template.loader import render_to_string

from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest

JARM_MODES = ["jwt", "query.jwt", "fragment.jwt", "form_post.jwt"]
RESPONSE_MODES = ("query", "fragment", "form_post", *JARM_MODES)


class ResponseModes(MultipleResponseTypes):
    """One request's."""

    def __init__(self) -> None:
        super().__init__([_FormPost(), _SignedResponse()])

    def get_server_metadata(self) -> dict[str, Any]:
        return {"response_modes_supported": RESPONSE_MODES}


class _FormPost(FormPost):
    """Authlib's page has an inline script, which the site's policy would block."""

    def encode(self, response: AuthorizationResponse) -> OAuth2Response:
        context = {"action": response.redirect_uri, "fields": response.params}
        return OAuth2Response(200, render_to_string("idp/form_post.html", context))


class _SignedResponse(ResponseMode):
    """JARM, without encryption."""

    RESPONSE_MODES = JARM_MODES
    # Authlib validates a mode before it encodes with it, and shows the request only then.
    _request: OAuthRequest
    _carrier: str

    def validate(self, request: Any, redirect_uri: str) -> None:
        has_token = {"token", "id_token"} & set(request.form.get("response_type", "").split())
        carrier = request.form["response_mode"].rpartition(".")[0]
        if carrier == "query" and has_token:
            problem = "With query.jwt a token would be in the URL. Use jwt or form_post.jwt."
            error = OAuthError("response_mode.token_in_query", "invalid_request", problem)
            error.redirect_uri = redirect_uri
            raise error
        if carrier == "form_post":
            _FormPost().validate(request, redirect_uri)
        self._request = request
        self._carrier = carrier or ("fragment" if has_token else "query")

    def encode(self, response: AuthorizationResponse) -> OAuth2Response:
        issuer, client = self._request.issuer, self._request.client
        expiry = int(time.time()) + issuer.lifetimes.authorization_code
        claims = dict(response.params) | {"iss": issuer.url, "aud": client.client_id, "exp": expiry}
        key = issuer.keys.signing_key(client.metadata.authorization_signed_response_alg or "RS256")
        # JARM defines no typ. With the ID token's, this would pass for an id_token_hint.
        response.params = [("response", key.sign(claims, typ=""))]
        if self._carrier == "form_post":
            return _FormPost().encode(response)
        in_fragment = self._carrier == "fragment"
        return RedirectResponse(
            add_params_to_uri(response.redirect_uri, response.params, fragment=in_fragment)
        )
