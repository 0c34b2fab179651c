"""Each row names its issuer, which for those that exist is the site's own."""

from django.db import migrations, models
from django.db.migrations.operations.base import Operation

TABLES = [
    "authorizationcode",
    "consentrequest",
    "devicecode",
    "pushedrequest",
    "refreshtoken",
    "registration",
    "session",
    "tombstone",
]


def new_columns(table: str) -> list[Operation]:
    return [
        migrations.AddField(table, "issuer", models.CharField(db_default="idp", max_length=64)),
        migrations.AddField(table, "pool", models.CharField(db_default="people", max_length=16)),
        migrations.AlterField(table, "key", models.CharField(max_length=64)),
    ]


def new_indexes(table: str) -> list[Operation]:
    unique = models.UniqueConstraint(fields=("key", "issuer"), name=f"idp_{table}_key")
    pool = models.Index(fields=["issuer", "pool", "id"], name=f"idp_{table}_pool")
    return [migrations.AddConstraint(table, unique), migrations.AddIndex(table, pool)]


class Migration(migrations.Migration):
    dependencies = [
        ("idp", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="RunRegistration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("key", models.CharField(max_length=64)),
                ("issuer", models.CharField(db_default="idp", max_length=64)),
                ("pool", models.CharField(db_default="people", max_length=16)),
                ("secret_digest", models.CharField(blank=True, max_length=64)),
                ("management_token_digest", models.CharField(max_length=64)),
                ("metadata", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        *(operation for table in TABLES for operation in new_columns(table)),
        *(operation for table in [*TABLES, "runregistration"] for operation in new_indexes(table)),
    ]
