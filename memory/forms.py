"""Forms that fit each key, for the client's page and the staff's alike."""

import hashlib
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from memory import episodes, facts, vocabulary
from memory.api import Memory
from memory.files import NotText, decode
from memory.models import Episode, Fact
from memory.portability import markdown
from memory.portability.markdown import Edit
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


class MarkdownForm(forms.Form):
    """One press shows what would change, and a second applies the very text that was shown."""

    text = forms.CharField(
        label=_("Facts, one to a line"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 16, "spellcheck": "false"}),
    )
    file = forms.FileField(label=_("Or a file that you have edited"), required=False)

    def __init__(self, request: HttpRequest, memory: Memory) -> None:
        data = request.POST.dict() if request.method == "POST" else None
        super().__init__(data, request.FILES, initial={"text": memory.markdown})
        self.is_bound, self.memory = data is not None, memory
        self.edits: list[Edit] = []

    def clean_file(self) -> None:
        if file := self.cleaned_data["file"]:
            try:
                self.data = {"text": decode(file.read(4 * markdown.LONGEST + 1))}
            except NotText:
                raise ValidationError(
                    _("This is not a text file. Save it as UTF-8 and try again.")
                ) from None

    def clean(self) -> None:
        text = self.data.get("text", "")
        try:
            self.edits = [] if self.errors else self.memory.preview_markdown(text)
        except ValidationError:
            if self.files and not markdown.has_foot(text):
                advice = _("To edit a file, start from “Download it to edit elsewhere”.")
                self.add_error(None, advice)
            raise

    @property
    def version(self) -> str:
        """Of the changes that are listed."""
        listed = [
            (e.subject, e.key.name, e.old and e.old.pk, e.value, e.is_outdated) for e in self.edits
        ]
        return hashlib.sha256(repr(listed).encode()).hexdigest()[:16]

    @property
    def changes_anything(self) -> bool:
        return any(not edit.is_outdated for edit in self.edits)

    @property
    def keys(self) -> list[Key]:
        return vocabulary.known()

    def apply(self, source: Source) -> bool:
        """Returns whether it was asked to, and did."""
        is_confirmed = self.is_valid() and self.data.get("apply") == self.version
        if is_confirmed:
            self.memory.apply_markdown(self.data["text"], source=source)
        return is_confirmed

    def download(self) -> HttpResponse:
        headers = {"Content-Disposition": 'attachment; filename="memory.md"'}
        return HttpResponse(self.memory.markdown(), "text/markdown; charset=utf-8", headers=headers)
