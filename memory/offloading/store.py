"""Stores a large tool result in Django's file storage, under a reference."""

import secrets
from functools import partial

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import QuerySet

from memory.llm import tokens
from memory.models import Offload
from memory.offloading import tables

THRESHOLD = 800
PREVIEW = 200


def shrink(result: str, *, client_id: int, over: int = THRESHOLD) -> tuple[str, str]:
    """What the model gets for a tool's result, and the reference if it was offloaded."""
    if tokens.estimate(result) <= over:
        return result, ""
    reference = f"off_{secrets.token_hex(6)}"
    Offload.objects.create(
        client_id=client_id,
        reference=reference,
        file=ContentFile(result.encode(), name=f"{reference}.txt"),
    )
    notice = f"Offloaded as {reference}; read it with retrieve_offloaded_content. Preview:\n"
    return notice + tokens.truncate(tables.describe(result), PREVIEW), reference


def load(reference: str, *, client_id: int) -> str:
    """The stored result, byte for byte. Another client's reference is as good as none."""
    offload = Offload.objects.filter(client_id=client_id, reference=reference).first()
    if offload is None or not offload.file.storage.exists(offload.file.name):
        raise ValidationError("No such reference, or it has expired. Call the tool again.")
    with offload.file.open("rb") as file:
        return file.read().decode()


@transaction.atomic
def discard(offloads: QuerySet[Offload]) -> None:
    for offload in offloads:
        transaction.on_commit(partial(offload.file.storage.delete, offload.file.name))
    offloads.delete()
