"""The client's two switches."""

from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from memory import embedding, facts, recall, vocabulary
from memory.extraction import schedule
from memory.models import (
    Conversation,
    Episode,
    EpisodeVersion,
    Fact,
    Message,
    Profile,
    SearchPhrases,
    Statement,
)
from memory.privacy import health
from memory.privacy.gate import clean_wording
from memory.privacy.scrubbing import settle_cards, update
from memory.rights import forgetting
from memory.rights.locking import lock_to_delete


@recall.afterwards()
@embedding.once()
def choose(
    client_id: int,
    *,
    enabled: bool | None = None,
    health_consent: bool | None = None,
    time_zone: str | None = None,
) -> Profile:
    if health_consent is False and Profile.objects.of(client_id).health_consent:
        _read_ahead(client_id)
    with transaction.atomic():
        profile = lock_to_delete(client_id)
        if time_zone is not None:
            try:
                profile.time_zone = ZoneInfo(time_zone).key
            except (KeyError, ValueError, OSError):
                raise ValidationError(_("There is no such time zone.")) from None
        withdrawn = profile.health_consent and health_consent is False
        if enabled is not None:
            profile.enabled = enabled
        if health_consent is not None:
            profile.health_consent = health_consent
        profile.save()
        if withdrawn:
            _remove_health_details(profile)
    return profile


@recall.afterwards()
@transaction.atomic
def allow_health(message: Message) -> None:
    """Consent that is given in a conversation covers that conversation, and all that follow."""
    choose(message.client_id, health_consent=True)
    waiting = list(message.conversation.messages.exclude(withheld=[]))
    for each in waiting:
        update(each, withheld=[])
    message.withheld = []
    recall.index(waiting)
    schedule.reread(message.conversation, since=min(each.pk for each in [message, *waiting]))
    settle_cards(message.conversation_id, {"action": "consent"}, "consented")


def _read_ahead(client_id: int) -> None:
    """Embed what `_remove_health_details` will judge, before the lock is taken."""
    without_consent = Profile(client_id=client_id)
    for rows in (
        Fact.objects.filter(client=client_id).values_list("text", "value"),
        Statement.objects.filter(client=client_id).values_list("text", "quote"),
        Episode.objects.filter(client=client_id).values_list("text", "quote", "versions__text"),
        Conversation.objects.filter(client=client_id).values_list("summary", "running_summary"),
        SearchPhrases.objects.filter(message__client=client_id).values_list("text"),
    ):
        for text in {text for row in rows for text in row if isinstance(text, str)}:
            clean_wording(without_consent, text)


def _remove_health_details(profile: Profile) -> None:
    client_id = profile.client_id
    Profile.objects.revise(client_id)
    told = Episode.objects.filter(client_id=client_id)
    known = Fact.objects.filter(client_id=client_id)
    details: list[Fact | Episode] = [
        *(each for each in known if _is_health_detail(each)),
        *(each for each in told if health.mentioned(each.text)),
    ]
    if details:
        forgetting.forget(client_id, details)
    for version in EpisodeVersion.objects.filter(episode__in=told):
        if health.mentioned(version.text):
            version.delete()
    for phrases in SearchPhrases.objects.filter(message__client=client_id):
        if clean_wording(profile, phrases.text) != phrases.text:
            phrases.delete()
    for episode in told.all():
        update(episode, quote=clean_wording(profile, episode.quote))
    for said in Statement.objects.filter(client_id=client_id):
        text = said.text if said.text == said.value else clean_wording(profile, said.text)
        if update(said, text=text, quote=clean_wording(profile, said.quote)):
            recall.index(facts.replay(said.slot))
    for conversation in Conversation.objects.filter(client_id=client_id):
        summaries = {name: getattr(conversation, name) for name in ("summary", "running_summary")}
        update(conversation, **{name: health.without(text) for name, text in summaries.items()})
        # The word list acts at once. Reading a whole history by meaning is left to the background.
        schedule.request_screening(conversation)
    for message in Message.objects.filter(client_id=client_id).iterator():
        if passages := health.listed(message.text):
            update(message, withheld=list(dict.fromkeys([*message.withheld, *passages])))
            recall.index([message])


def _is_health_detail(fact: Fact) -> bool:
    is_suspect = isinstance(fact.definition.kind, vocabulary.Prose) or health.listed(fact.shown)
    return fact.definition.sensitive or bool(is_suspect and health.mentioned(fact.shown))
