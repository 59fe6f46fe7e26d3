"""Keeps the search phrases that an extractor gave with a memory."""

from django.db.models import Exists, OuterRef

from memory import recall
from memory.extraction.schema import Proposal
from memory.models import Entry, Episode, Message, Profile, SearchPhrases, Statement
from memory.privacy import tombstones
from memory.privacy.gate import clean_wording

MOST = 8
LONGEST = 80


def wording(proposal: Proposal, profile: Profile) -> str:
    """They pass the same gate as the words around any memory."""
    phrases = [" ".join(each.split()).rstrip(".?")[:LONGEST] for each in proposal.search[:MOST]]
    return clean_wording(profile, ". ".join(filter(None, phrases)))


def keep(proposal: Proposal, stored: Statement | Episode, profile: Profile) -> None:
    """The first reading's phrases stay. The caller holds the client's lock."""
    if not (text := wording(proposal, profile)):
        return
    if isinstance(stored, Episode):
        message = stored.sources.first()
        is_as_said = not Episode.objects.filter(pk=stored.pk).corrected().exists()
    else:
        message, is_as_said = stored.message, not stored.retracts
    if message and is_as_said and not tombstones.since(profile.pk, message.said_at).finds(text):
        memory = {type(stored).__name__.lower(): stored}
        SearchPhrases.objects.get_or_create(**memory, defaults={"message": message, "text": text})


def index_new(conversation_id: int) -> None:
    """After the lock is released, and again if a worker died before it had."""
    indexed = Entry.objects.filter(phrases=OuterRef("pk"), message__isnull=False)
    new = SearchPhrases.objects.filter(
        ~Exists(indexed), message__conversation=conversation_id, message__withheld=[]
    )
    for each in new.select_related("episode", "statement__fact").filter(entries=None):
        if memory := each.statement.fact if each.statement else each.episode:
            recall.index([memory])
    recall.index(Message.objects.filter(pk__in=new.values("message")))
