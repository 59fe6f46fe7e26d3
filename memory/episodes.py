from datetime import date

from django.db import transaction

from memory import recall, signals
from memory.language.text import overlap
from memory.models import Episode, Profile
from memory.privacy import tombstones
from memory.privacy.gate import Refused, admit, clean_wording
from memory.sources import Source
from memory.vocabulary import Prose

WORDING = Prose(limit=1000)


def add(
    client_id: int,
    text: str,
    *,
    source: Source,
    importance: int = 5,
    happened_on: date | None = None,
) -> Episode | None:
    """Remember something that happened. Reading the same words again adds nothing."""
    text = WORDING.clean(text)
    with transaction.atomic():
        profile = Profile.objects.lock(client_id)
        try:
            text = admit(profile, text)
        except Refused:
            if source.author_id:
                raise
            return None
        if tombstones.since(client_id, source.at).finds(text):
            return None
        quote = clean_wording(profile, source.quote)
        if source.message:
            for known in source.message.episodes.all():
                same_words = quote in known.quote or known.quote in quote
                if known.text == text or (same_words and overlap(known.text, text) > 0.5):
                    return known
        episode = Episode.objects.create(
            client_id=client_id,
            text=text,
            importance=min(max(importance, 1), 10),
            happened_on=happened_on,
            said_at=source.at,
            quote=quote,
            author_id=source.author_id,
        )
        if source.message:
            episode.sources.add(source.message)
        signals.episode_recorded.send(Episode, episode=episode)
    recall.index([episode])
    return episode


def correct(
    episode: Episode, text: str, *, source: Source, importance: int, happened_on: date | None
) -> None:
    with transaction.atomic():
        episode.text = admit(Profile.objects.lock(episode.client_id), WORDING.clean(text))
        episode.importance = importance
        episode.happened_on = happened_on
        episode.author_id = source.author_id
        episode.save(force_update=True)
    recall.index([episode])
