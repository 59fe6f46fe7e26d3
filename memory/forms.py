"""Forms that fit each key, for the client's page and the staff's alike."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from memory import episodes, facts
from memory.language import subjects
from memory.models import Episode, Fact
from memory.sources import Source
from memory.vocabulary import Key


class MemoryForm(forms.Form):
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
            people = [(subjects.SELF, _("the client")), *subjects.LABELS.items()]
            self.fields["subject"] = forms.ChoiceField(label=_("About"), choices=people)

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
