"""What is wrong with the installation itself, for the top of the front page."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import llm
from memory.conf import options
from memory.models import Conversation, ModelCall
from travel.accounts.models import Contact
from travel.celery import scheduler_runs
from travel.chat import demo, turns
from travel.chat.models import Turn
from travel.outbox.models import Item


class Fault(NamedTuple):
    text: str
    url: str = ""  # Of the page that shows more.
    model: str = ""  # Whose permission opens that page.


def faults() -> list[Fault]:
    page = reverse("admin:memory_modelcall_changelist")
    calls = [Fault(text, page, "memory.modelcall") for text in _of_the_model()]
    return list(dict.fromkeys([*_delays(), *calls]))


def _of_the_model() -> Iterator[str]:
    if llm.available():
        yield from (_explain(call) for call in _latest_calls() if call.error)
        if llm.over_cap(None):
            yield _("Today's spending cap is reached, so basic mode is answering.")
        unpriced = _("The price of %s is not known, so its cost is overestimated.")
        yield from (unpriced % name for name in _models() if not llm.has_price(name))


def _delays() -> Iterator[Fault]:
    if demo.people().exists() and Contact.objects.exists():
        text = _(
            "You have real clients, and anyone at this machine can enter as the fictional staff."
        )
        yield Fault(" ".join([text, _("Make an account of your own, then run remove_demo.")]))
    if not scheduler_runs():
        yield Fault(
            _("The scheduler is not running, so nothing is retried and no reminder is sent.")
        )
    if (wait := turns.longest_wait()) > turns.LONG_WAIT:
        text = _("A client has waited %d s for a reply to begin. Check the worker.")
        yield Fault(text % wait.total_seconds())
    yesterday = timezone.now() - timedelta(days=1)
    if count := Turn.objects.filter(status=Turn.Status.FAILED, queued_at__gt=yesterday).count():
        page = reverse("admin:chat_turn_changelist")
        yield Fault(_("Replies that failed in the last day: %d.") % count, page, "chat.turn")
    page = reverse("admin:outbox_item_changelist")
    if count := Item.objects.filter(due_at=None).count():
        text = _("Emails and notices that could not be delivered: %d.")
        yield Fault(text % count, page, "outbox.item")
    if count := Item.objects.filter(failures__gt=1).exclude(due_at=None).count():
        text = _("Emails and notices that are held up, and still being tried: %d.")
        yield Fault(text % count, page, "outbox.item")
    failed = Conversation.objects.filter(extraction_due_at=None).exclude(extraction_error="")
    if count := failed.count():
        page = reverse("admin:memory_conversation_changelist") + "?extraction=failed"
        yield Fault(_("Conversations whose extraction failed: %d.") % count, page, "memory.profile")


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
