"""The client's two switches."""

from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from memory import facts, recall, vocabulary
from memory.extraction import schedule
from memory.models import Conversation, Episode, Fact, Message, Profile, Statement
from memory.privacy import health
from memory.privacy.gate import clean_wording
from memory.rights import forgetting
from memory.rights.locking import lock_to_delete


@transaction.atomic
def choose(
    client_id: int,
    *,
    enabled: bool | None = None,
    health_consent: bool | None = None,
    time_zone: str | None = None,
) -> Profile:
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


@transaction.atomic
def allow_health(message: Message) -> None:
    """Consent that is given about one message covers that message, and all that follow."""
    choose(message.client_id, health_consent=True)
    message.withheld = []
    message.save(update_fields=["withheld"])
    recall.index([message])
    schedule.reread(message.conversation, since=message.pk)


def _remove_health_details(profile: Profile) -> None:
    client_id = profile.client_id
    Profile.objects.revise(client_id)
    sensitive = {key.name for key in vocabulary.known() if key.sensitive}
    for fact in Fact.objects.filter(client_id=client_id):
        if fact.key in sensitive or health.mentioned(str(fact.value)):
            forgetting.forget_fact(fact)
    for episode in Episode.objects.filter(client_id=client_id):
        if health.mentioned(episode.text):
            forgetting.forget_episode(episode)
    rows: list[Statement | Episode] = [*Statement.objects.filter(client_id=client_id)]
    for row in [*rows, *Episode.objects.filter(client_id=client_id)]:
        row.text, row.quote = clean_wording(profile, row.text), clean_wording(profile, row.quote)
        row.save(update_fields=["text", "quote"])
    for fact in Fact.objects.filter(client_id=client_id):
        if health.mentioned(fact.text):
            recall.index(facts.replay(fact.slot))
    for conversation in Conversation.objects.filter(client_id=client_id):
        conversation.summary = health.without(conversation.summary)
        conversation.running_summary = health.without(conversation.running_summary)
        conversation.save(update_fields=["summary", "running_summary"])
    for message in Message.objects.filter(client_id=client_id).iterator():
        if passages := health.passages(message.text):
            message.withheld = passages
            message.save(update_fields=["withheld"])
            recall.index([message])
