from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context as current
from django.contrib.sites.shortcuts import get_current_site

from travel.outbox import mail


class Adapter(DefaultAccountAdapter):
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A password reset, too, outlasts an outage, and its page waits for no mail server."""
        site = {"request": current.request, "current_site": get_current_site(current.request)}
        message = self.render_mail(template_prefix, email, site | {"email": email} | context)
        mail.post(message, client=context.get("user"))
