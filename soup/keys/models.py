from typing import Any

from django.db import models


class _NoRows(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().none()


class StoredKey(models.Model):
    """One of the sandbox's key pairs. Only `soup.keys.keyring` reads or writes these."""

    kid = models.CharField(primary_key=True, max_length=43)
    alg = models.CharField(max_length=16)
    generation = models.PositiveIntegerField()
    public_jwk = models.TextField()
    private_pem = models.TextField(editable=False, serialize=False)
    created_at = models.DateTimeField(auto_now_add=True)

    # dumpdata exports the default manager's rows, and keys must stay out of exports.
    exported = _NoRows()
    objects = models.Manager()

    class Meta:
        default_permissions = ()
        ordering = ["-generation", "-alg"]
        constraints = [
            models.UniqueConstraint(fields=["generation", "alg"], name="keys_one_per_generation"),
            models.CheckConstraint(condition=~models.Q(private_pem=""), name="keys_can_sign"),
        ]

    def __str__(self) -> str:
        return f"{self.alg} {self.kid}"


class StoredCertificate(models.Model):
    """A SAML party's or trust domain's keys and certificate, of a generation of `StoredKey`s."""

    party = models.CharField(max_length=32)
    generation = models.PositiveIntegerField()
    certificate_pem = models.TextField()
    private_pem = models.TextField(editable=False, serialize=False)

    exported = _NoRows()
    objects = models.Manager()

    class Meta:
        default_permissions = ()
        ordering = ["-generation"]
        constraints = [
            models.UniqueConstraint(fields=["party", "generation"], name="keys_one_per_party"),
            models.CheckConstraint(condition=~models.Q(private_pem=""), name="keys_party_can_sign"),
        ]

    def __str__(self) -> str:
        return f"{self.party} {self.generation}"
