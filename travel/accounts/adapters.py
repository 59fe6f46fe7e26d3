"""Where allauth does things our way."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context as current
from allauth.mfa.adapter import DefaultMFAAdapter
from django.conf import settings
from django.contrib.auth.models import User

from travel.accounts import invitations, phones
from travel.agency.models import Agency
from travel.outbox import mail


class Adapter(DefaultAccountAdapter):
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A password reset, too, outlasts an outage, and its page waits for no mail server."""
        site = {"name": Agency.current().name, "domain": settings.WAYMARK_URL}
        context = {"request": current.request, "email": email} | context | {"current_site": site}
        mail.post(self.render_mail(template_prefix, email, context), client=context.get("user"))

    def authenticate(self, request: Any, **credentials: Any) -> Any:
        """A client with no email has their phone number as a username, and may type it any way."""
        typed = credentials.get("username", "")
        if (number := phones.read(typed)) and not User.objects.filter(username=typed).exists():
            credentials["username"] = number
        return super().authenticate(request, **credentials)

    def format_email_subject(self, subject: str) -> str:
        return f"{Agency.current().name}: {subject}"

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        """An account that was never opened is opened by invitation, which records consent."""
        if not invitations.can_be_invited(user):
            super().send_password_reset_mail(user, email, context)
        elif invitations.is_mailed(user):
            invitations.invite(user, by=None)

    def should_send_confirmation_mail(self, *args: Any, **kwargs: Any) -> bool:
        return bool(settings.EMAIL_HOST) and super().should_send_confirmation_mail(*args, **kwargs)


class SecondFactorAdapter(DefaultMFAAdapter):
    def get_totp_issuer(self) -> str:
        return Agency.current().name
