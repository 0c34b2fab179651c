"""A row's secret starts with the name of the party that it belongs to."""

from django.db import models

from soup.sandbox.visitor_rows import VisitorRow


class RegisteredProvider(VisitorRow):
    """A visitor's service provider, by the handle in its identity provider's URLs."""

    MAX_ROWS = 2_000
    MAX_PER_ADDRESS = 50

    metadata = models.BinaryField()

    class Meta:
        verbose_name = "registered service provider"


class SingleSignOn(VisitorRow):
    """A session at an identity provider, by its cookie."""

    subject = models.CharField(max_length=64)
    authenticated_at = models.DateTimeField()

    class Meta:
        verbose_name = "SAML session"


class Participant(VisitorRow):
    """A service provider that got an assertion in a session, by its SessionIndex."""

    # A constraint would fail a sign-in or a logout that races with the other.
    session = models.ForeignKey(SingleSignOn, models.CASCADE, db_constraint=False)
    entity_id = models.TextField()
    name_id = models.JSONField()
    session_index = models.CharField(max_length=64)

    class Meta:
        verbose_name = "session participant"


class HeldResponse(VisitorRow):
    """By its artifact, and the service provider that may resolve it."""

    message = models.TextField()


class PendingLogout(VisitorRow):
    """By the LogoutRequest whose answer the identity provider awaits."""

    progress = models.JSONField()


class AppSession(VisitorRow):
    """A session at a demo service provider, by its cookie."""

    # A hash of the party, NameID and SessionIndex, by which a LogoutRequest finds it.
    logout_key = models.CharField(max_length=64, db_index=True)
    assertion = models.TextField()


class PendingRequest(VisitorRow):
    """By a demo service provider's request, and the browser that it sent with it."""


class SpentIdentifier(VisitorRow):
    """An assertion's ID, an artifact or a session that a demo service provider must now refuse."""
