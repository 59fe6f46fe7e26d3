from django.apps import AppConfig


class TelegramConfig(AppConfig):
    name = "travel.telegram"

    def ready(self) -> None:
        import travel.telegram.outgoing  # noqa: F401
