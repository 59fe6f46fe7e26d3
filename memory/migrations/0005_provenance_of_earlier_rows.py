"""Format 1 left two things to be inferred: who wrote an episode, and which statements go together."""

from django.db import migrations
from django.db.models import F, OuterRef, Q, Subquery


def name_the_writers_of_episodes(apps, schema_editor):
    episodes = apps.get_model("memory", "Episode").objects
    episodes.filter(author=None, sources=None).update(kind="system")
    episodes.exclude(author=None).update(kind="staff")
    episodes.filter(author=F("client")).update(kind="client")


def link_implied_retractions(apps, schema_editor):
    """A move to the opposite list, and a typed correction on a list, each wrote two at once."""
    statements = apps.get_model("memory", "Statement").objects
    moved = Q(item=OuterRef("item")) & ~Q(key=OuterRef("key"))
    corrected = Q(key=OuterRef("key"), message=None) & ~Q(item=OuterRef("item"))
    together = statements.filter(
        moved | corrected,
        retracts=False,
        client=OuterRef("client"),
        subject=OuterRef("subject"),
        said_at=OuterRef("said_at"),
    )
    statements.filter(retracts=True).exclude(item="").update(
        replaced_by=Subquery(together.values("pk")[:1])
    )


class Migration(migrations.Migration):
    dependencies = [("memory", "0004_provenance")]
    operations = [
        migrations.RunPython(name_the_writers_of_episodes, migrations.RunPython.noop),
        migrations.RunPython(link_implied_retractions, migrations.RunPython.noop),
    ]
