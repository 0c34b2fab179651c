"""The provider's state. Each row is one issuer's, and is found through `Model.of(issuer)`."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from django.db import models

from soup.idp.issuer import SITE, Issuer
from soup.sandbox.rows import ExpiringRow, Rows


@dataclass(frozen=True)
class SignIn:
    """Whom a token is for: what Authlib calls the user."""

    subject: str
    auth_time: int | None = None
    sid: str = ""
    acr: str = ""


class IssuerRow(ExpiringRow):
    key = models.CharField(max_length=64)
    issuer = models.CharField(max_length=64, db_default=SITE)
    # "people" or "runs". Rows make room only for others of their pool.
    pool = models.CharField(max_length=16, db_default="people")

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["key", "issuer"], name="idp_%(class)s_key")]
        indexes = [models.Index(fields=["issuer", "pool", "id"], name="idp_%(class)s_pool")]

    @classmethod
    def of(cls, issuer: Issuer) -> Rows[Self]:
        pool = "runs" if issuer.serves_run else "people"
        return Rows(cls, {"issuer": issuer.name}, {"pool": pool})


class RegisteredClient(IssuerRow):
    """A client that registered itself, by its client_id."""

    secret_digest = models.CharField(max_length=64, blank=True)
    management_token_digest = models.CharField(max_length=64)
    metadata = models.TextField()

    class Meta(IssuerRow.Meta):
        abstract = True


class Registration(RegisteredClient):
    """A person's client."""

    MAX_PER_ADDRESS = 1_000

    # A keyed hash of the address that registered it.
    address = models.CharField(max_length=40, db_index=True, db_default="")


class RunRegistration(RegisteredClient):
    """A run's client. It works outside the run too, as the commands on the run's page need."""


class ClientDocument(IssuerRow):
    """A client ID metadata document as it was last fetched, by its URL."""

    metadata = models.TextField()


class Session(IssuerRow):
    """A browser's sign-in, by its cookie."""

    MAX_ROWS = 100_000

    subject = models.TextField()
    auth_time = models.BigIntegerField()
    sid = models.TextField()
    acr = models.TextField(blank=True, db_default="")
    # For each demo client, the scopes and resources that the user has approved.
    consents = models.JSONField(default=dict)
    # The ids of the clients to tell when it ends.
    participants = models.JSONField(db_default=[])


class WaitingRequest(IssuerRow):
    """The checked parameters of an authorization request."""

    parameters = models.JSONField()

    class Meta(IssuerRow.Meta):
        abstract = True


class PushedRequest(WaitingRequest):
    """By its client and request_uri."""


class ConsentRequest(WaitingRequest):
    """By the ticket in its sign-in form."""

    # A hash of the browser that answered it, and of the answer.
    answer = models.CharField(max_length=64, blank=True, db_default="")


class Tombstone(IssuerRow):
    """Something that must not be accepted again: a seen jti, a revoked token, a revoked grant."""

    # Making room would bring a revoked token back to life.
    MAX_ROWS = None


class Credential(IssuerRow):
    """Something that a client trades for tokens, once. Its descendants share its grant_id."""

    grant_id = models.TextField()
    client_id = models.TextField()
    scope = models.TextField(blank=True)
    resources = models.JSONField()
    details = models.JSONField(db_default=[])
    subject = models.TextField(blank=True)
    auth_time = models.BigIntegerField(null=True)
    sid = models.TextField(blank=True)
    acr = models.TextField(blank=True, db_default="")
    dpop_jkt = models.TextField(blank=True)
    used = models.BooleanField(default=False)

    class Meta(IssuerRow.Meta):
        abstract = True

    @property
    def sign_in(self) -> SignIn:
        return SignIn(self.subject, self.auth_time, self.sid, self.acr)

    def spend(self) -> bool:
        """Whether this caller was the first."""
        return bool(type(self)._default_manager.filter(pk=self.pk, used=False).update(used=True))

    def get_scope(self) -> str:
        return self.scope


class AuthorizationCode(Credential):
    redirect_uri = models.TextField(blank=True)
    nonce = models.TextField(blank=True)
    code_challenge = models.TextField(blank=True)
    code_challenge_method = "S256"

    def get_redirect_uri(self) -> str:
        return self.redirect_uri

    def get_nonce(self) -> str:
        return self.nonce

    def get_auth_time(self) -> int | None:
        return self.auth_time

    def get_acr(self) -> None:
        """It is added with the user's claims, for every grant."""

    def get_amr(self) -> None:
        """Choosing a demo user from a list is no authentication method."""


class RefreshToken(Credential):
    MAX_ROWS = 100_000

    def check_client(self, client: Any) -> bool:
        return bool(self.client_id == client.client_id)


class PolledCredential(Credential):
    """Its client polls with it, until the user decides on another device."""

    approved = models.BooleanField(null=True)
    interval = models.IntegerField()
    polled_at = models.DateTimeField(null=True)

    class Meta(IssuerRow.Meta):
        abstract = True

    @staticmethod
    def interval_at(issuer: Issuer) -> int:
        """Clients wait this long before their first poll too, though it may be decided at once."""
        return 1 if issuer.users.automatic else 5

    def decide(self, user: SignIn | None) -> bool:
        """Approves as a user, or denies. Whether this caller was the first to decide."""
        waiting = type(self)._default_manager.filter(pk=self.pk, approved=None)
        return bool(waiting.update(approved=user is not None, **(asdict(user) if user else {})))


class DeviceCode(PolledCredential):
    user_code = models.CharField(max_length=9, unique=True)

    def is_decided_as(self, subject: str | None) -> bool:
        """Whether it was approved as that user, or for None denied. A double click agrees."""
        self.refresh_from_db()
        return (self.approved, self.subject) == (bool(subject), subject or "")


class BackchannelRequest(PolledCredential):
    """CIBA's, by its auth_req_id. Its subject is known from the start."""

    binding_message = models.TextField(blank=True)
    notification_token = models.TextField(blank=True)

    class Meta(IssuerRow.Meta):
        verbose_name = "auth_req_id"
        # The inherited name would be over the 30 characters that Django allows.
        indexes = [models.Index(fields=["issuer", "pool", "id"], name="idp_backchannel_pool")]
