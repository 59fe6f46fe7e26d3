"""The forms that only staff fill in. Those for facts and episodes are the client's too."""

from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from memory import audit, facts, staff_notes, transcripts, vocabulary
from memory.forms import MemoryForm
from memory.models import Change, StaffNote
from memory.sources import Source

LONGEST_CALL = 8000  # Characters.


class StaffNoteForm(MemoryForm):
    title = _("Note")

    text = forms.CharField(
        label=_("Note"), max_length=staff_notes.LONGEST, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, data: Any, author: Any, note: StaffNote | None = None) -> None:
        initial = {"text": note.text} if note else None
        super().__init__(data, initial=initial, auto_id=f"note{note.pk if note else ''}-%s")
        self.author, self.note = author, note

    def _store(self, client_id: int, source: Source) -> None:
        if self.note:
            staff_notes.correct(self.note, self.cleaned_data["text"], by=self.author)
        else:
            staff_notes.add(client_id, self.cleaned_data["text"], by=self.author)


class NoteForm(StaffNoteForm):
    seen_by = forms.ChoiceField(
        label=_("Who sees it"),
        choices={
            "staff": _("Staff only"),
            "all": _("Shared: the agent follows it, and the client can read it"),
        },
        initial="staff",
        widget=forms.RadioSelect,
    )

    def _store(self, client_id: int, source: Source) -> None:
        if self.cleaned_data["seen_by"] == "staff":
            super()._store(client_id, source)
        else:
            facts.record(client_id, vocabulary.NOTE.name, self.cleaned_data["text"], source=source)


class CallForm(MemoryForm):
    title = _("After a phone call")
    done = _("Saved. What it says about the client will show on this page in a moment.")

    text = forms.CharField(
        label=_("What the client said"),
        max_length=LONGEST_CALL,
        widget=forms.Textarea({"rows": 5}),
        help_text=_(
            "Facts and episodes are taken from it, on your word. The client can read this text,"
            " so put your own remarks in a staff-only note."
        ),
    )

    def __init__(self, data: Any, author: Any) -> None:
        super().__init__(data, auto_id="call-%s")
        self.author = author

    def _store(self, client_id: int, source: Source) -> None:
        client = get_user_model()._default_manager.get(pk=client_id)
        transcripts.note_call(client, self.cleaned_data["text"], by=self.author)
        what = gettext_noop("Record of a phone call")
        audit.record(client_id, self.author, what, action=Change.Action.ADDED)
