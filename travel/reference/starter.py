"""Knowledge for a new installation: the geography of the graph, and samples in both languages."""

from datetime import date
from pathlib import Path

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from memory import signals
from memory.knowledge import samples
from memory.models import Document, Entity, Relation, Sample
from travel.reference import countries, places
from travel.reference.names import ORDINARY
from travel.reference.tables import DATA, items, rows

FOLDER = Path(__file__).with_name("knowledge")
REFERENCE = "Reference data"
SAMPLE = "Sample data"


def load() -> None:
    """Add whatever is missing. What staff have edited, replaced or deleted stays so."""
    load_geography()
    _load_sample_hotels()
    for path in sorted(FOLDER.glob("*.md")):
        with path.open("rb") as file:
            samples.add(f"sample/{path.name}", file)


@transaction.atomic
def remove() -> None:
    """Take the samples away until the next `load`. Geography is no sample, so it stays."""
    Sample.objects.filter(name__in=Document.objects.filter(sample=True).values("name")).delete()
    Sample.objects.filter(name__in=Relation.objects.filter(source=SAMPLE).values("source")).delete()
    samples.remove()


@receiver(signals.samples_removed)
def remove_sample_hotels(**kwargs: object) -> None:
    Relation.objects.filter(source=SAMPLE).delete()


@transaction.atomic
def load_geography() -> None:
    """Each listed place is in its country, and some countries are in the Schengen area."""
    if Relation.objects.filter(source=REFERENCE).exists():
        return
    schengen = _entity("area", "Schengen area", "Шенген", "Schengen", "шенгенский")
    Relation.objects.create(
        subject=schengen,
        predicate="visa",
        note="a short-stay visa costs 90 EUR, for passports that need one",
        note_ru="краткосрочная виза стоит 90 EUR, если она нужна по паспорту",
        source=REFERENCE,
    )
    nicknames = {row["code"]: items(row["also"]) for row in rows(DATA / "countries.csv")}
    for row in rows(DATA / "places.csv"):
        place = _entity("city", row["english"], row["russian"], *items(row["also"]))
        code = next(each.country for each in places.listed() if each.code == row["code"])
        names = countries.label(code, "en"), countries.label(code, "ru"), *nicknames.get(code, [])
        country = _entity("country", *names)
        _locate(place, country, REFERENCE)
        if code in countries.SCHENGEN:
            _locate(country, schengen, REFERENCE)


@transaction.atomic
def _load_sample_hotels() -> None:
    if not samples.is_first_offer(SAMPLE) or Relation.objects.filter(source=SAMPLE).exists():
        return
    barcelona = _entity("city", "Barcelona", "Барселона")
    hilton = _entity("hotel", "Hilton Diagonal Mar", "", "Хилтон Диагональ Мар")
    arts = _entity("hotel", "Hotel Arts", "", "отель Артс")
    bakery = _entity("hotel", "Praktik Bakery", "", "Практик Бейкери")
    for hotel in hilton, arts, bakery:
        _locate(hotel, barcelona, SAMPLE)
    Relation.objects.create(
        subject=hilton,
        predicate="noise",
        warning=True,
        note="building work next door",
        note_ru="рядом идёт стройка",
        valid_to=date(timezone.localdate().year + 1, 12, 31),
        source=SAMPLE,
    )


def _entity(kind: str, *names: str) -> Entity:
    name, name_ru, *aliases = (each.removeprefix(ORDINARY) for each in names)
    ordinary = any(each.startswith(ORDINARY) for each in names)
    details = {"name_ru": name_ru, "aliases": aliases, "ordinary": ordinary, "automatic": True}
    return Entity.objects.get_or_create(kind=kind, name=name, defaults=details)[0]


def _locate(part: Entity, whole: Entity, source: str) -> None:
    if not part.relations.filter(predicate="in", target=whole).exists():
        part.relations.create(predicate="in", target=whole, source=source)
