from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class BookingsConfig(AppConfig):
    name = "travel.bookings"
    verbose_name = _("Bookings")

    def ready(self) -> None:
        import travel.bookings.notices
        import travel.bookings.receivers  # noqa: F401
