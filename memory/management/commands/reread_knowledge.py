from typing import Any

from django.core.management import BaseCommand, CommandError

from memory import formats
from memory.embedding import EncoderError
from memory.knowledge import documents
from memory.models import Document


class Command(BaseCommand):
    help = "Read every stored document again with today's readers, where its file was kept."

    def handle(self, **options: Any) -> None:
        stored = list(Document.objects.filter(size__gt=0).defer("draft"))
        failures = sum(not self.reread(document) for document in stored)
        if failures:
            raise CommandError(f"{failures} of {len(stored)} documents stay as they were.")

    def reread(self, document: Document) -> bool:
        name = document.file_name
        try:
            again = documents.read_again(document.pk)
            documents.publish(document.pk)
        except formats.Unreadable as error:
            self.stderr.write(f"{name}: {error.message}")
            return False
        except (OSError, EncoderError) as error:
            self.stderr.write(f"{name}: {error}")
            return False
        if again is None:
            self.stdout.write(f"{name}: its file was not kept, so upload it again")
            return True
        self.stdout.write(f"{name}: {'unchanged' if again.draft is None else 'read again'}")
        for warning in again.warnings:
            self.stdout.write(f"{name}: warning: {formats.Remark(*warning)}")
        return True
