from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class HandoffConfig(AppConfig):
    name = "travel.handoff"
    verbose_name = _("Hand-offs")

    def ready(self) -> None:
        from memory.signals import forgotten
        from travel.handoff.services import clear_reasons

        forgotten.connect(clear_reasons)
