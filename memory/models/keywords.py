from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models


def field() -> Any:
    """What staff's search finds a row by. See `memory.language.keywords`."""
    return ArrayField(models.IntegerField(), default=list, db_default=[], editable=False)


def index(name: str) -> GinIndex:
    return GinIndex(fields=["keywords"], name=name, fastupdate=False)
