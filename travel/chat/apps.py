from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "travel.chat"

    def ready(self) -> None:
        import travel.celery  # noqa: F401  (makes shared tasks use this project's broker)
