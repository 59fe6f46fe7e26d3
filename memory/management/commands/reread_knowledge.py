from functools import partial
from typing import Any

from django.core.management import CommandError

from memory.knowledge import documents
from memory.management.reporting import DocumentCommand
from memory.models import Document


class Command(DocumentCommand):
    help = "Read every stored document again with today's readers, where its file was kept."

    def handle(self, **options: Any) -> None:
        stored = list(Document.objects.filter(size__gt=0).defer("draft"))
        failures = sum(
            not self.report(each.file_name, partial(_reread, each.pk)) for each in stored
        )
        if failures:
            raise CommandError(f"{failures} of {len(stored)} documents stay as they were.")


def _reread(pk: int) -> tuple[Document | None, str]:
    again = documents.read_again(pk)
    documents.publish(pk)
    if again is None:
        return None, "its file was not kept, so upload it again"
    return again, "unchanged" if again.draft is None else "read again"
