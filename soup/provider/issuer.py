"""The OAuth and OpenID Connect issuer that a tenant is, for one request."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from authlib.oauth2.rfc6749.responses import OAuth2Response
from django.http import HttpRequest

from soup.idp.clients.client import Client
from soup.idp.issuer import Issuer, Lifetimes, view_path
from soup.idp.site_issuer import ISSUER_KEY
from soup.provider import clients
from soup.provider.faults import Saboteur
from soup.provider.tenants import Tenant

_FOR_BROWSERS = {"index", "authorize", "device", "phone", "logout", "logged_out"}


@dataclass(frozen=True, kw_only=True)
class OpenIssuer(Issuer):
    is_open = True
    of_strangers = "is unknown: this issuer has `clients` set, and it is not among them"

    tenant: Tenant
    # The issuer as this request reached it. A container may be unable to reach `url`.
    reached_at: str
    saboteur: Saboteur

    @classmethod
    def at(cls, tenant: Tenant, host: str, saboteur: Saboteur) -> Self:
        controls, direct = tenant.controls, f"http://{host}/{tenant.name}"
        url, seconds = controls.url or direct, controls.lifetime
        return cls(
            name=tenant.mark,
            url=url,
            users=controls.users,
            clients={},
            keys=tenant.keys,
            lifetimes=Lifetimes(access_token=seconds, id_token=seconds) if seconds else Lifetimes(),
            tenant=tenant,
            reached_at=url.rstrip("/") if urlsplit(url).netloc.lower() == host.lower() else direct,
            saboteur=saboteur,
        )

    @property
    def base(self) -> str:
        """`url` may end in a slash."""
        return self.url.rstrip("/")

    @property
    def path(self) -> str:
        return urlsplit(self.reached_at).path

    @property
    def origin(self) -> str:
        return self.reached_at.removesuffix(self.path)

    @property
    def resources(self) -> dict[str, str]:
        """Only the audience of a token that asks for none."""
        return {"api": f"{self.base}/api"}

    def endpoint(self, name: str) -> str:
        base = self.base if name in _FOR_BROWSERS else self.reached_at
        return f"{base}/{view_path(name)}"

    def may_call(self, url: str) -> bool:
        listed = self.tenant.controls.clients or {}
        return any(url in client.called_at for client in listed.values())

    def client(self, client_id: str, found: Client | None) -> Client | None:
        if (listed := self.tenant.controls.clients) is not None:
            return listed.get(client_id)
        return clients.registered(found) if found else clients.anyone(client_id)

    def outgoing(self, response: OAuth2Response) -> OAuth2Response:
        return self.saboteur.response(response)


def open_issuer(http: HttpRequest) -> OpenIssuer:
    issuer: OpenIssuer = http.META[ISSUER_KEY]
    return issuer
