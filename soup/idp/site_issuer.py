"""The sandbox's built-in users and clients. All of it is public, the secrets included."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DemoUser:
    sub: str
    given_name: str
    family_name: str
    email: str
    email_verified: bool

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}"


@dataclass(frozen=True)
class DemoClient:
    client_id: str
    name: str
    purpose: str
    secret: str | None
    grant_types: tuple[str, ...]
    response_types: tuple[str, ...] = ()
    # The API that this client stands for: it may introspect and exchange the tokens sent there.
    serves: str | None = None


USERS = {
    user.sub: user
    for user in (
        DemoUser("demo-user-1", "Demo", "One", "demo1@example.com", email_verified=True),
        DemoUser("demo-user-2", "Demo", "Two", "demo2@example.com", email_verified=False),
    )
}

CLIENTS = {
    client.client_id: client
    for client in (
        DemoClient(
            "demo-web",
            "Demo web app",
            "A server-side app that signs users in.",
            "demo-web-secret",
            ("authorization_code", "implicit", "refresh_token"),
            ("code", "code id_token", "code token", "code id_token token"),
        ),
        DemoClient(
            "demo-public",
            "Demo public app",
            "A browser or native app. It has no secret, so it must use PKCE.",
            None,
            ("authorization_code", "implicit", "refresh_token"),
            ("code", "id_token", "id_token token"),
        ),
        DemoClient(
            "demo-service",
            "Demo service",
            "A program that acts for itself.",
            "demo-service-secret",
            ("client_credentials",),
        ),
        DemoClient(
            "demo-device",
            "Demo device",
            "A device with no browser.",
            None,
            ("urn:ietf:params:oauth:grant-type:device_code", "refresh_token"),
        ),
        DemoClient(
            "demo-api",
            "Demo API",
            "The protected API, which introspects and exchanges the tokens that it is sent.",
            "demo-api-secret",
            ("client_credentials", "urn:ietf:params:oauth:grant-type:token-exchange"),
            serves="api",
        ),
    )
}

# Besides the provider's own callback page, a demo client returns to these, on any port.
LOOPBACK_REDIRECT_URIS = (
    "http://127.0.0.1/callback",
    "http://[::1]/callback",
    "http://localhost/callback",
)

# What the protected APIs hold, by the token's subject.
ORDERS = {
    "demo-user-1": [{"id": "order-1", "item": "Tomato soup"}, {"id": "order-2", "item": "Bread"}],
    "demo-user-2": [{"id": "order-3", "item": "Miso soup"}],
    "demo-service": [{"id": "order-4", "item": "Ladles"}],
}
INVOICES = {
    "demo-user-1": [{"id": "invoice-1", "orders": ["order-1", "order-2"], "paid": True}],
    "demo-user-2": [{"id": "invoice-2", "orders": ["order-3"], "paid": False}],
    "demo-service": [{"id": "invoice-3", "orders": ["order-4"], "paid": True}],
}
