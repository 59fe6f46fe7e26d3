from typing import Any

from django.core.management import BaseCommand, CommandError

from memory import llm
from memory.extraction import schedule
from memory.models import Conversation


class Command(BaseCommand):
    help = "Extract again, with the model, the conversations that were extracted without one."

    def handle(self, *args: Any, **options: Any) -> None:
        if not llm.available():
            raise CommandError("There is no model to extract with. Set ANTHROPIC_API_KEY.")
        conversations = list(Conversation.objects.filter(extracted_without_model=True))
        for conversation in conversations:
            schedule.reread(conversation)
        self.stdout.write(f"Queued {len(conversations)} conversations for the worker.")
