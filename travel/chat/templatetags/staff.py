from collections.abc import Iterator
from datetime import timedelta

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import llm
from memory.conf import options
from memory.models import Conversation, ModelCall
from travel.bookings.models import Booking
from travel.celery import scheduler_runs
from travel.chat import turns
from travel.chat.models import Turn
from travel.handoff.models import Handoff
from travel.outbox.models import Item

register = template.Library()


@register.simple_tag
def alerts() -> list[tuple[str, str]]:
    """What staff should know on arrival, each with the page that shows more."""
    found = list(_delays())
    calls = reverse("admin:memory_modelcall_changelist")
    if llm.available():
        found += [(_explain(call), calls) for call in _latest_calls() if call.error]
        if llm.over_cap(None):
            found.append((_("Today's spending cap is reached, so basic mode is answering."), calls))
        unpriced = _("The price of %s is not known, so its cost is overestimated.")
        found += [(unpriced % name, calls) for name in _models() if not llm.has_price(name)]
    failed = Conversation.objects.filter(extraction_due_at=None).exclude(extraction_error="")
    if count := failed.count():
        page = reverse("admin:memory_conversation_changelist") + "?extraction=failed"
        found.append((_("Conversations whose extraction failed: %d.") % count, page))
    if count := Booking.objects.exclude(attention="").count():
        page = reverse("admin:bookings_bookingtoattend_changelist")
        found.append((_("Bookings that need attention: %d.") % count, page))
    if count := Handoff.objects.open().count():
        page = reverse("admin:handoff_handoff_changelist")
        found.append((_("Chats waiting for a person: %d.") % count, page))
    return list(dict.fromkeys(found))


def _delays() -> Iterator[tuple[str, str]]:
    if not scheduler_runs():
        yield _("The scheduler is not running, so nothing is retried and no reminder is sent."), ""
    if (wait := turns.longest_wait()) > turns.LONG_WAIT:
        text = _("A client has waited %d s for a reply to begin. Check the worker.")
        yield text % wait.total_seconds(), ""
    yesterday = timezone.now() - timedelta(days=1)
    if count := Turn.objects.filter(status=Turn.Status.FAILED, queued_at__gt=yesterday).count():
        page = reverse("admin:chat_turn_changelist")
        yield _("Replies that failed in the last day: %d.") % count, page
    page = reverse("admin:outbox_item_changelist")
    if count := Item.objects.filter(due_at=None).count():
        yield _("Emails and notices that could not be delivered: %d.") % count, page
    if count := Item.objects.filter(failures__gt=1).exclude(due_at=None).count():
        yield _("Emails and notices that are held up, and still being tried: %d.") % count, page


def _models() -> list[str]:
    return [settings.WAYMARK_MODEL, options().MODEL]


def _latest_calls() -> list[ModelCall]:
    return [call for model in _models() for call in ModelCall.objects.filter(model=model)[:1]]


def _explain(call: ModelCall) -> str:
    if call.error in {"authentication_error", "permission_error"}:
        return _("Anthropic rejects the API key. Correct ANTHROPIC_API_KEY and restart.")
    if call.error in llm.BILLING:
        return (
            _("Anthropic refuses calls (%s). Check the account's credit and limits.") % call.error
        )
    if call.error == "not_found_error":
        return (
            _("Anthropic does not know the model %s. Correct its setting and restart.") % call.model
        )
    return _("The last call to %(model)s failed: %(error)s.") % vars(call)
