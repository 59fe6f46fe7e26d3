from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from memory import llm
from travel.agency.models import Agency
from travel.chat import demo
from travel.notices.models import Unread


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "agency": SimpleLazyObject(Agency.current),
        "unread": SimpleLazyObject(
            lambda: (
                request.user.pk
                and Unread.objects.filter(conversation__client=request.user.pk).first()
            )
        ),
        "has_telegram": bool(settings.TELEGRAM_TOKEN),
        "basic_mode": not llm.available(),
        "sample_data": settings.WAYMARK_DEMO,
        "demo_people": demo.people,
        "sends_mail": bool(settings.EMAIL_HOST),
        "local_log": settings.WAYMARK_LOCAL and settings.WAYMARK_HOME / "logs" / "worker.log",
    }
