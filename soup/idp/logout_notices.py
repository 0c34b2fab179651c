"""Tells a session's clients that it has ended: Back-Channel and Front-Channel Logout."""

import httpx
from authlib.common.urls import add_params_to_uri
from authlib.oidc.backchannel.logout_token import create_logout_token

from soup.idp import subjects
from soup.idp.clients.client import Client, find_client
from soup.idp.issuer import Issuer
from soup.idp.models import SignIn
from soup.idp.server import OAuthServer
from soup.idp.sessions import BrowserSession
from soup.sandbox import back_channel


def participants(session: BrowserSession) -> list[Client]:
    found = (find_client(session.issuer, client_id) for client_id in session.participants)
    return [client for client in found if client]


def frames(issuer: Issuer, user: SignIn, clients: list[Client]) -> list[str]:
    """The addresses for the browser to load."""
    uris = (client.metadata.frontchannel_logout_uri for client in clients)
    return [add_params_to_uri(uri, {"iss": issuer.url, "sid": user.sid}) for uri in uris if uri]


def post_tokens(issuer: Issuer, user: SignIn, clients: list[Client]) -> None:
    """A refusal changes nothing here: the provider's own session ends all the same."""
    for client in clients:
        uri, alg = client.metadata.backchannel_logout_uri, client.id_token_signed_response_alg
        if uri and issuer.may_call(uri):
            key = OAuthServer(issuer).resolve_signing_key(alg)
            sub = subjects.for_client(client, user.subject)
            token = create_logout_token(issuer.url, client.client_id, key, alg, sub, user.sid)
            back_channel.send(httpx.Request("POST", uri, data={"logout_token": token}))
