"""Forms that fit each key, for the client's page and the staff's alike."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from memory import episodes, facts
from memory.api import Memory
from memory.models import Episode, Fact
from memory.rights.reach import Reach
from memory.sources import Source
from memory.vocabulary import Key


class MemoryForm(forms.Form):
    done = _("Saved a memory.")

    def store(self, client_id: int, source: Source) -> bool:
        """Save a valid form. A refusal, such as a lack of consent, becomes the form's error."""
        if self.is_valid():
            try:
                self._store(client_id, source)
            except ValidationError as error:
                self.add_error(None, error)
        return self.is_bound and not self.errors

    def _store(self, client_id: int, source: Source) -> None:
        raise NotImplementedError


class FactForm(MemoryForm):
    def __init__(self, data: Any, key: Key, fact: Fact | None = None) -> None:
        super().__init__(
            data,
            initial=key.kind.to_form(fact.value) if fact else None,
            auto_id=f"fact{fact.pk if fact else ''}-%s",
        )
        self.key, self.fact = key, fact
        self.title = fact.label if fact else key.label
        self.fields.update(key.kind.fields())
        if fact is None:
            self.fields["subject"] = forms.CharField(
                label=_("About"),
                required=False,
                max_length=60,
                help_text=_("Anyone: wife, grandmother, Mark. Leave it empty for the client."),
            )

    def _store(self, client_id: int, source: Source) -> None:
        value = self.key.kind.from_form(self.cleaned_data)
        if self.fact:
            facts.correct(self.fact, value, source=source)
        else:
            subject = self.cleaned_data["subject"]
            facts.record(client_id, self.key.name, value, source=source, subject=subject)


class EpisodeForm(MemoryForm):
    title = _("Episode")

    text = forms.CharField(
        label=_("What happened"), max_length=1000, widget=forms.Textarea({"rows": 3})
    )
    happened_on = forms.DateField(
        label=_("When"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    importance = forms.IntegerField(label=_("Importance"), min_value=1, max_value=10, initial=5)

    def __init__(self, data: Any, episode: Episode | None = None) -> None:
        initial = {name: getattr(episode, name) for name in self.base_fields} if episode else None
        super().__init__(
            data, initial=initial, auto_id=f"episode{episode.pk if episode else ''}-%s"
        )
        self.episode = episode

    def _store(self, client_id: int, source: Source) -> None:
        if self.episode:
            episodes.correct(self.episode, source=source, **self.cleaned_data)
        else:
            episodes.add(client_id, source=source, **self.cleaned_data)


class ForgetForm:
    """The preview of a forgetting. Memories that only mention it go only if they are ticked."""

    def __init__(self, ticks: QueryDict, memory: Memory, target: Fact | Episode) -> None:
        self.ticks, self.memory, self.target = ticks, memory, target

    @cached_property
    def reach(self) -> Reach:
        return self.memory.preview(self.target)

    @property
    def going(self) -> list[Fact | Episode]:
        return list(dict.fromkeys([self.target, *self.reach.facts, *self.reach.episodes]))

    @property
    def offered(self) -> list[tuple[str, Fact | Episode]]:
        """Each with the name of its checkbox."""
        return [(type(each).__name__.lower(), each) for each in self.reach.mentioning]

    @property
    def message_count(self) -> int:
        return len(self.reach.scrub.edits)

    def forget(self) -> None:
        facts = self.memory.facts(history=True).filter(pk__in=self._ticked("fact"))
        told = Episode.objects.filter(client=self.target.client_id, pk__in=self._ticked("episode"))
        self.memory.forget(self.target, *facts, *told)

    def _ticked(self, name: str) -> list[str]:
        return [pk for pk in self.ticks.getlist(name) if pk.isdecimal()]
