from collections.abc import Callable

from django.core.management import BaseCommand

from memory import formats
from memory.embedding import EncoderError
from memory.models import Document


class DocumentCommand(BaseCommand):
    def report(self, name: str, work: Callable[[], tuple[Document | None, str]]) -> bool:
        """`work` gives the document and what became of it. Returns whether it went well."""
        try:
            document, outcome = work()
        except (formats.Unreadable, OSError, EncoderError) as error:
            self.stderr.write(f"{name}: {getattr(error, 'message', error)}")
            return False
        self.stdout.write(f"{name}: {outcome}")
        for warning in document.warnings if document else []:
            self.stdout.write(f"{name}: warning: {formats.Remark(*warning)}")
        return True
