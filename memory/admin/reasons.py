"""What a reply was made from, sorted for a reader who knows nothing of prompts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import Resolver404, resolve

from memory import views
from memory.models import Document, Episode, Explanation, Fact, Message

_LINK = re.compile(r"\]\((/[^)#\s]+)")


@dataclass
class Reasons:
    explanation: Explanation

    @cached_property
    def question(self) -> Message | None:
        reply = self.explanation.reply
        return reply.conversation.messages.filter(role=Message.Role.USER, pk__lt=reply.pk).last()

    @cached_property
    def hidden(self) -> list[dict[str, Any]]:
        """A tool call may list what it kept from the client: `fact_id` or `wish`, and `names`."""
        groups = [each for call in self.explanation.tool_calls for each in call.get("hidden", [])]
        return [each | {"fact": self._known.get(each["fact_id"])} for each in groups]

    @cached_property
    def applied(self) -> list[Fact]:
        """The facts that a tool held its results to. A call may list them, each as a `fact_id`."""
        cards = self.explanation.reply.cards
        cited = [reason for card in cards for reason in card.get("reasons", [])] + self.hidden
        cited += [each for call in self.explanation.tool_calls for each in call.get("applied", [])]
        return self._facts([each.get("fact_id") for each in cited])

    @property
    def also_known(self) -> list[Fact]:
        told = self._facts([item["fact_id"] for item in self.explanation.memories_used])
        return [fact for fact in told if fact not in self.applied]

    @property
    def episodes(self) -> list[Episode]:
        ids = [item["episode_id"] for item in self._given("recalled")]
        return list(Episode.objects.filter(client=self.explanation.client_id, pk__in=ids))

    @property
    def messages(self) -> list[Message]:
        ids = [item["message_id"] for item in self._given("recalled")]
        return list(Message.objects.filter(client=self.explanation.client_id, pk__in=ids))

    @property
    def documents(self) -> list[tuple[Document, bool]]:
        """Each with whether the reply cites it."""
        cited = set(_documents_in(self.explanation.reply.text))
        read = [item["text"] for item in self._given("knowledge")]
        read += [str(call.get("result")) for call in self.explanation.tool_calls]
        found = Document.objects.filter(pk__in=[*cited, *_documents_in(" ".join(read))])
        return sorted(((d, d.pk in cited) for d in found.defer("draft")), key=lambda d: not d[1])

    @property
    def procedures(self) -> list[str]:
        names = re.findall(
            r"(?m)^## (.+)\.md$", "".join(i["text"] for i in self._given("procedures"))
        )
        loads = [
            call for call in self.explanation.tool_calls if call.get("name") == "load_procedure"
        ]
        names += [
            call["arguments"]["name"].removesuffix(".md") for call in loads if not call["failed"]
        ]
        return list(dict.fromkeys(names))

    @cached_property
    def _known(self) -> dict[int, Fact]:
        return Fact.objects.filter(client=self.explanation.client_id).in_bulk()

    def _facts(self, ids: list[Any]) -> list[Fact]:
        return [self._known[pk] for pk in dict.fromkeys(ids) if pk in self._known]

    def _given(self, name: str) -> list[dict[str, Any]]:
        sections = [each for each in self.explanation.sections if each["name"] == name]
        return [item for each in sections for item in each["items"] if not item["left_out"]]


def _documents_in(text: str) -> Iterator[int]:
    for address in _LINK.findall(text):
        try:
            page = resolve(address)
        except Resolver404:
            continue
        if page.func is views.source:
            yield page.kwargs["pk"]
