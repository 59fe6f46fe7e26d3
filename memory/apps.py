import django_stubs_ext
from django.apps import AppConfig
from django.core import checks
from django.utils.translation import gettext_lazy as _

django_stubs_ext.monkeypatch()  # Lets Django's classes take type parameters, as in `ModelAdmin[X]`.


class MemoryConfig(AppConfig):
    name = "memory"
    verbose_name = _("Memory")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from memory import receivers, vocabulary  # noqa: F401

        checks.register(vocabulary.check)
