from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from memory import llm
from travel.agency.models import Agency
from travel.chat import demo


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "agency": SimpleLazyObject(Agency.current),
        "basic_mode": not llm.available(),
        "sample_data": settings.WAYMARK_DEMO,
        "demo_people": demo.people,
        "sends_mail": bool(settings.EMAIL_HOST),
        "local_log": settings.WAYMARK_LOCAL and settings.WAYMARK_HOME / "logs" / "web.log",
    }
