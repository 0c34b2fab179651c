import django.db.models.manager
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("keys", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredCertificate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("party", models.CharField(max_length=32)),
                ("generation", models.PositiveIntegerField()),
                ("certificate_pem", models.TextField()),
                ("private_pem", models.TextField(editable=False, serialize=False)),
            ],
            options={
                "ordering": ["-generation"],
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("party", "generation"), name="keys_one_per_party"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("private_pem", ""), _negated=True),
                        name="keys_party_can_sign",
                    ),
                ],
            },
            managers=[
                ("exported", django.db.models.manager.Manager()),
            ],
        ),
    ]
