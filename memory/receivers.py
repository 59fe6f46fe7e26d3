from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from memory import directory, signals
from memory.models import Profile
from memory.rights import forgetting


@receiver(post_save, sender=settings.AUTH_USER_MODEL)
def make_profile(instance: Any, created: bool, raw: bool, **kwargs: Any) -> None:
    if not raw and kwargs.get("update_fields") != {"last_login"}:
        Profile.objects.of(instance.pk)
        directory.index_name(instance)


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def erase_with_account(instance: Any, **kwargs: Any) -> None:
    """A cascade alone would leave the files, and whatever the project keeps."""
    forgetting.erase(instance.pk)


@receiver(signals.erased)
def erase_admin_log(client_id: int, **kwargs: Any) -> None:
    if apps.is_installed("django.contrib.admin"):
        entries = apps.get_model("admin", "LogEntry").objects.filter(object_id=str(client_id))
        for about in (Profile._meta, get_user_model()._meta):
            entries.filter(
                content_type__app_label=about.app_label, content_type__model=about.model_name
            ).delete()
