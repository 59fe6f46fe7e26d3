"""An episode's life: added, corrected with its earlier versions kept, merged, and undone."""

from datetime import date

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from memory import recall, signals
from memory.models import Episode, EpisodeVersion, SearchPhrases
from memory.privacy import tombstones
from memory.privacy.gate import Refused, admit, clean_wording, locked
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
    """Remember something that happened. The same text from the same message is stored once."""
    text = WORDING.clean(text)
    with locked(client_id, text, source.quote) as profile:
        try:
            text = admit(profile, text)
        except Refused:
            if source.author_id:
                raise
            return None
        if tombstones.since(client_id, source.at).finds(text):
            return None
        quote = clean_wording(profile, source.quote)
        if source.message and (known := source.message.episodes.filter(text=text).first()):
            return known
        episode = Episode.objects.create(
            client_id=client_id,
            text=text,
            importance=min(max(importance, 1), 10),
            happened_on=happened_on,
            said_at=source.at,
            quote=quote,
            author_id=source.author_id,
            kind=source.kind,
        )
        if source.message:
            episode.sources.add(source.message)
        signals.episode_recorded.send(Episode, episode=episode)
    recall.index([episode])
    return episode


def correct(
    episode: Episode, text: str, *, source: Source, importance: int, happened_on: date | None
) -> None:
    text = WORDING.clean(text)
    with locked(episode.client_id, text) as profile:
        text = admit(profile, text)
        episode.refresh_from_db()
        if (text, importance, happened_on) == (
            episode.text,
            episode.importance,
            episode.happened_on,
        ):
            return
        episode.versions.create(**{name: getattr(episode, name) for name in EpisodeVersion.FIELDS})
        if (text, happened_on) != (episode.text, episode.happened_on):
            episode.kind, episode.author_id = source.kind, source.author_id
            SearchPhrases.objects.filter(episode=episode).delete()
        episode.text, episode.importance, episode.happened_on = text, importance, happened_on
        episode.save(force_update=True)
    recall.index([episode])


def merge(repeat: Episode, *, into: Episode) -> None:
    """Hide a repeat. Neither text changes, so `undo` brings it back as it was."""
    Episode.objects.filter(Q(pk=repeat.pk) | Q(merged_into=repeat)).update(merged_into=into)
    repeat.entries.all().delete()


def undo(episode: Episode) -> None:
    """Take back the last thing done to an episode: its merge, or else its latest correction."""
    with locked(episode.client_id):
        episode.refresh_from_db()
        if episode.merged_into_id:
            episode.merged_into, episode.unmergeable = None, True
        elif version := episode.versions.last():
            for name in EpisodeVersion.FIELDS:
                setattr(episode, name, getattr(version, name))
            version.delete()
        else:
            raise ValidationError(_("There is nothing to undo."))
        episode.save(force_update=True)
    recall.index([episode])
