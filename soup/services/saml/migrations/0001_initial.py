import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="AppSession",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
                ("logout_key", models.CharField(db_index=True, max_length=64)),
                ("assertion", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HeldResponse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
                ("message", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PendingLogout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
                ("progress", models.JSONField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PendingRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RegisteredProvider",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
                ("metadata", models.BinaryField()),
            ],
            options={
                "verbose_name": "registered service provider",
            },
        ),
        migrations.CreateModel(
            name="SingleSignOn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
                ("subject", models.CharField(max_length=64)),
                ("authenticated_at", models.DateTimeField()),
            ],
            options={
                "verbose_name": "SAML session",
            },
        ),
        migrations.CreateModel(
            name="SpentIdentifier",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("pool", models.CharField(db_index=True, max_length=16)),
                ("address", models.CharField(db_index=True, max_length=40)),
                ("entity_id", models.TextField()),
                ("name_id", models.JSONField()),
                ("session_index", models.CharField(max_length=64)),
                (
                    "session",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="saml.singlesignon",
                    ),
                ),
            ],
            options={
                "verbose_name": "session participant",
            },
        ),
    ]
