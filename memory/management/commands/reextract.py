from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import Q

from memory import llm
from memory.extraction import schedule
from memory.models import Conversation


class Command(BaseCommand):
    help = "Extract again, with the model, the conversations that were extracted without one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--all", action="store_true", help="also those that a model has read")

    def handle(self, *args: Any, **options: Any) -> None:
        if not llm.available():
            raise CommandError("There is no model to extract with. Set ANTHROPIC_API_KEY.")
        wanted = Q(extracted_to__gt=0) if options.get("all") else Q(extracted_without_model=True)
        conversations = list(Conversation.objects.filter(wanted))
        for conversation in conversations:
            schedule.reread(conversation)
        self.stdout.write(f"Queued {len(conversations)} conversations for the worker.")
