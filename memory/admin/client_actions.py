"""What the buttons and forms of a client's page do.

Each returns what it did, in words, or a form that is still to be stored.
"""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from memory import audit, episodes, facts, staff_notes, vocabulary
from memory.admin.client_forms import CallForm, NoteForm, StaffNoteForm
from memory.extraction import schedule
from memory.forms import EpisodeForm, FactForm, MemoryForm
from memory.models import Change, Conversation, Episode, Fact, StaffNote, Statement
from memory.rights import forgetting

ERASE = "memory.erase_profile"


def add_fact(request: HttpRequest, client_id: int, key: str) -> MemoryForm:
    if not any(key == each.name for each in vocabulary.known()):
        raise Http404
    return FactForm(request.POST, vocabulary.require(key))


def correct_fact(request: HttpRequest, client_id: int, pk: int) -> MemoryForm:
    fact = get_object_or_404(Fact, client=client_id, pk=pk)
    return FactForm(request.POST, fact.definition, fact)


def undo(request: HttpRequest, client_id: int, pk: int) -> str:
    statement = get_object_or_404(Statement, client=client_id, pk=pk)
    with audit.watching(client_id, request.user, action=Change.Action.UNDONE):
        facts.undo(statement)
    return _("Undid a change to a fact.")


def add_episode(request: HttpRequest, client_id: int) -> MemoryForm:
    return EpisodeForm(request.POST)


def correct_episode(request: HttpRequest, client_id: int, pk: int) -> MemoryForm:
    return EpisodeForm(request.POST, get_object_or_404(Episode, client=client_id, pk=pk))


def undo_episode(request: HttpRequest, client_id: int, pk: int) -> str:
    episode = get_object_or_404(Episode, client=client_id, pk=pk)
    with audit.watching(client_id, request.user, action=Change.Action.UNDONE):
        episodes.undo(episode)
    return _("Undid a change to an episode.")


def add_note(request: HttpRequest, client_id: int) -> MemoryForm:
    return NoteForm(request.POST, request.user)


def correct_note(request: HttpRequest, client_id: int, pk: int) -> MemoryForm:
    note = get_object_or_404(StaffNote, client=client_id, pk=pk)
    return StaffNoteForm(request.POST, request.user, note)


def delete_note(request: HttpRequest, client_id: int, pk: int) -> str:
    staff_notes.delete(get_object_or_404(StaffNote, client=client_id, pk=pk), by=request.user)
    return _("Deleted a note.")


def hide_note(request: HttpRequest, client_id: int, pk: int) -> str:
    """A shared note becomes staff's own, and leaves the replies that repeated it."""
    written = Fact.objects.filter(key=vocabulary.NOTE.name, source__kind=Statement.Kind.STAFF)
    fact = get_object_or_404(written, client=client_id, pk=pk)
    text = staff_notes.clean(fact.value)
    with transaction.atomic():
        forgetting.forget(client_id, [fact])
        staff_notes.add(client_id, text, by=request.user)
    return _("Now only staff see this note.")


def note_call(request: HttpRequest, client_id: int) -> MemoryForm:
    return CallForm(request.POST, request.user)


def retry_extraction(request: HttpRequest, client_id: int, pk: int) -> str:
    schedule.retry(get_object_or_404(Conversation, client=client_id, pk=pk))
    return _("Queued an extraction again.")


def erase(request: HttpRequest, client_id: int) -> str:
    if not request.user.has_perm(ERASE):
        raise PermissionDenied
    forgetting.erase(client_id)
    what = gettext_noop("The whole memory")
    audit.record(client_id, request.user, what, action=Change.Action.DELETED)
    return _("Erased the client's memory.")


ROUTES: dict[str, Callable[..., MemoryForm | str]] = {
    "facts/add/<str:key>": add_fact,
    "facts/<int:pk>": correct_fact,
    "facts/<int:pk>/hide": hide_note,
    "statements/<int:pk>/undo": undo,
    "episodes/add": add_episode,
    "episodes/<int:pk>": correct_episode,
    "episodes/<int:pk>/undo": undo_episode,
    "notes/add": add_note,
    "notes/<int:pk>": correct_note,
    "notes/<int:pk>/delete": delete_note,
    "calls/add": note_call,
    "conversations/<int:pk>/retry": retry_extraction,
    "erase": erase,
}
