"""Makes what is already stored searchable by staff, and keeps erasure with those who had it."""

from itertools import islice

from django.conf import settings
from django.db import migrations
from django.db.models import Q

from memory.language import keywords


def add_keywords(apps, schema_editor):
    entries = apps.get_model("memory", "Entry").objects
    owners = ["message", "episode", "fact", "phrases"]
    wanted = entries.filter(Q(message=None) | Q(message__role="user"))
    firsts = wanted.order_by(*(f"{name}_id" for name in owners)).distinct(*(f"{n}_id" for n in owners))
    rows = firsts.defer("vector", "word_vectors").select_related(*owners).iterator(500)
    while batch := list(islice(rows, 500)):
        for entry in batch:
            entry.keywords = keywords.stored(_text(entry))
        entries.bulk_update(batch, ["keywords"])

    profiles = apps.get_model("memory", "Profile").objects
    for profile in profiles.select_related("client").iterator(500):
        fields = ["first_name", "last_name", "username", "email"]
        names = " ".join(str(getattr(profile.client, name, "") or "") for name in fields)
        profiles.filter(pk=profile.pk).update(keywords=keywords.stored(names))


def _text(entry):
    if entry.phrases or entry.episode:
        return (entry.phrases or entry.episode).text
    if entry.fact:
        value = entry.fact.value
        return f"{entry.fact.text} {value if isinstance(value, str) else ''}"
    text = entry.message.text
    for passage in entry.message.withheld:
        text = text.replace(passage, "")
    return text


def grant_erasure(apps, schema_editor):
    permissions = apps.get_model("auth", "Permission").objects
    changing = permissions.filter(content_type__app_label="memory", codename="change_profile").first()
    if changing is None:  # A new database.
        return
    erasing, _ = permissions.get_or_create(
        content_type=changing.content_type,
        codename="erase_profile",
        defaults={"name": "Can erase a client's memory or account"},
    )
    could_erase = permissions.filter(Q(pk=changing.pk) | Q(codename="delete_user"))
    for group in apps.get_model("auth", "Group").objects.filter(permissions__in=could_erase):
        group.permissions.add(erasing)
    users = apps.get_model(settings.AUTH_USER_MODEL)
    if hasattr(users, "user_permissions"):
        for user in users._default_manager.filter(user_permissions__in=could_erase):
            user.user_permissions.add(erasing)


class Migration(migrations.Migration):
    dependencies = [("memory", "0008_staff_and_procedures"), ("auth", "0012_alter_user_first_name_max_length")]
    operations = [
        migrations.RunPython(add_keywords, migrations.RunPython.noop),
        migrations.RunPython(grant_erasure, migrations.RunPython.noop),
    ]
