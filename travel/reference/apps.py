from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from travel.reference.tables import DATA, rows


class ReferenceConfig(AppConfig):
    name = "travel.reference"
    verbose_name = _("Reference")

    def ready(self) -> None:
        post_migrate.connect(add_starting_rates, sender=self)
        for listener in ("complaints", "starter"):  # They listen to memory's signals.
            import_module(f"travel.reference.{listener}")


def add_starting_rates(using: str, apps: Apps = installed_apps, **kwargs: Any) -> None:
    """Give staff a rate to edit for each common currency. Their edits are never overwritten."""
    try:
        model = apps.get_model("reference", "ExchangeRate")
    except LookupError:  # Another app was migrated on its own.
        return
    rates = [model(**row) for row in rows(DATA / "rates.csv")]
    model.objects.using(using).bulk_create(rates, ignore_conflicts=True)
