from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from memory import llm
from memory.models import Conversation, ModelCall
from travel.bookings.models import Booking
from travel.handoff.models import Handoff

register = template.Library()


@register.simple_tag
def alerts() -> list[tuple[str, str]]:
    """What staff should know on arrival, each with the page that shows more."""
    found = []
    calls = reverse("admin:memory_modelcall_changelist")
    if llm.available():
        found += [(_explain(call), calls) for call in _latest_calls() if call.error]
        if llm.over_cap(None):
            found.append((_("Today's spending cap is reached, so basic mode is answering."), calls))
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


def _latest_calls() -> list[ModelCall]:
    models = [settings.WAYMARK_MODEL, settings.MEMORY["MODEL"]]
    return [call for model in models for call in ModelCall.objects.filter(model=model)[:1]]


def _explain(call: ModelCall) -> str:
    if call.error in {"authentication_error", "permission_error"}:
        return _("Anthropic rejects the API key. Correct ANTHROPIC_API_KEY and restart.")
    if call.error == "not_found_error":
        return (
            _("Anthropic does not know the model %s. Correct its setting and restart.") % call.model
        )
    return _("The last call to %(model)s failed: %(error)s.") % vars(call)
