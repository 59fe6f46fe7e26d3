from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChatConfig(AppConfig):
    name = "travel.chat"
    verbose_name = _("Chat")

    def ready(self) -> None:
        import travel.celery
        import travel.chat.receivers  # noqa: F401
        from travel import tracing

        tracing.configure()
