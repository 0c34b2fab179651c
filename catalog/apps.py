from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CatalogConfig(AppConfig):
    name = "catalog"

    def ready(self) -> None:
        from catalog.history import versions

        versions.register()
        post_migrate.connect(self.after_migrate, sender=self)

    def after_migrate(self, plan: Any = None, **kwargs: Any) -> None:
        from catalog.storage import stamp

        stamp.install_triggers(restamp=bool(plan))
