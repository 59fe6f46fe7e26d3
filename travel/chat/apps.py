from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "travel.chat"

    def ready(self) -> None:
        import travel.celery
        import travel.chat.receivers  # noqa: F401
        from travel import tracing

        tracing.configure()
