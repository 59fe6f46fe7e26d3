"""An uploaded file's life: read at once, checked by staff, and loaded by a worker."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from memory import formats
from memory.conf import options
from memory.due import DATABASE_AWAY, Lease, Work
from travel.imports.chats import applying as chats
from travel.imports.chats import exports
from travel.imports.chats.said import Said
from travel.imports.clients import applying as clients
from travel.imports.clients import matching, rows, table
from travel.imports.models import Import
from travel.imports.steps import Step

IMPORTS = Work(Import.objects.all(), "travel.imports.tasks.load", owner="")
DRAFTS_LAST = timedelta(days=1)
MOST_REMARKS = 2000


def receive(file: UploadedFile, *, by: User, client: User | None = None) -> Import:
    name = file.name or ""
    content: object
    if client:
        chats.check(client)
        content = exports.read(file)
    else:
        content = asdict(table.read(name, file.read(formats.MAX_BYTES + 1)))
    return Import.objects.create(file_name=name, client=client, author=by, content=content)


def matches(upload: Import, choices: dict[str, Any]) -> list[matching.Match]:
    read = rows.read(
        table.Table(**upload.content), choices["mapping"], currency=choices["currency"]
    )
    return matching.match(read, choices["answers"])


def said(upload: Import) -> list[Said]:
    return [Said(*each) for each in upload.content]


def start(upload: Import, choices: dict[str, Any]) -> None:
    """A second press finds no draft."""
    if Import.objects.filter(pk=upload.pk, state=Import.State.DRAFT).update(
        state=Import.State.RUNNING,
        choices=choices,
        language=translation.get_language(),
        due_at=timezone.now(),
    ):
        IMPORTS.queue(upload.pk)


def load(pk: int) -> None:
    """After a crash it goes on from the last step that it wrote down."""
    if not (lease := IMPORTS.take(pk)):
        return
    upload = Import.objects.get(pk=pk)

    def end(state: Import.State, *remarks: str) -> None:
        lease.finish(state=state, remarks=[*upload.remarks, *remarks], content=[], choices={})

    with lease, translation.override(upload.language):
        try:
            _follow(upload, lease)
        except DATABASE_AWAY:
            raise  # The lease lapses, and a sweep takes it up again.
        except ValidationError as error:
            end(Import.State.FAILED, error.messages[0])
        except Exception:
            advice = _("An error stopped it. Loading the file again doubles nothing.")
            end(Import.State.FAILED, advice)
            raise
        else:
            end(Import.State.DONE)


def sweep() -> None:
    IMPORTS.sweep()
    now = timezone.now()
    left = Q(state=Import.State.DRAFT, created_at__lt=now - DRAFTS_LAST)
    old = Q(due_at=None, created_at__lt=now - timedelta(days=options().RETENTION_DAYS))
    Import.objects.filter(left | old).only("pk").delete()


def discard_chats(client_id: int, **kwargs: Any) -> None:
    Import.objects.filter(client=client_id).only("pk").delete()


def _follow(upload: Import, lease: Lease) -> None:
    row = Import.objects.filter(pk=upload.pk)
    for step in _steps(upload):
        upload.done += 1
        upload.counts[step.outcome] = upload.counts.get(step.outcome, 0) + step.amount
        upload.remarks = [*upload.remarks, *step.remarks][:MOST_REMARKS]
        progress = {name: getattr(upload, name) for name in ("done", "total", "counts", "remarks")}
        if not row.update(**progress) or lease.is_lost:  # Erased, or another worker's by now.
            return


def _steps(upload: Import) -> Iterator[Step]:
    if upload.client:
        talks = chats.conversations(said(upload), **upload.choices)
        upload.total = len(talks)
        return chats.apply(upload.client, talks[upload.done :], by=upload.author)
    found = matches(upload, upload.choices)
    upload.total = len(found)
    return clients.apply(found[upload.done :], by=upload.author)
