from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ImportsConfig(AppConfig):
    name = "travel.imports"
    verbose_name = _("Moving in")

    def ready(self) -> None:
        from memory.signals import erased
        from travel.imports.running import discard_chats

        erased.connect(discard_chats)
