from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class OutboxConfig(AppConfig):
    name = "travel.outbox"
    verbose_name = _("Outbox")

    def ready(self) -> None:
        import travel.outbox.mail  # noqa: F401
