"""The page on which a member of staff chooses what to be told of, and where."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from travel.notices.models import Channel, Subscription, Topic


class ChoicesForm(forms.Form):
    def __init__(self, data: Any, member: User) -> None:
        super().__init__(data, initial=dict(member.subscriptions.values_list("topic", "channel")))
        self.member = member
        offered = Channel.choices if settings.TELEGRAM_TOKEN else Channel.choices[:1]
        for topic, label in Topic.choices:
            choices = [("", _("Do not tell me")), *offered]
            self.fields[topic] = forms.ChoiceField(label=label, choices=choices, required=False)

    def clean(self) -> None:
        chosen, link = self.cleaned_data.values(), getattr(self.member, "telegram", None)
        if Channel.EMAIL in chosen and not self.member.email:
            raise forms.ValidationError(_("Your account has no email address."))
        if Channel.TELEGRAM in chosen and not (link and link.chat_id):
            raise forms.ValidationError(_("Link Telegram first, below."))

    def save(self) -> None:
        self.member.subscriptions.all().delete()
        Subscription.objects.bulk_create(
            Subscription(
                member=self.member, topic=topic, channel=channel, language=get_language() or "en"
            )
            for topic, channel in self.cleaned_data.items()
            if channel
        )


def choose(request: Any) -> HttpResponse:
    form = ChoicesForm(request.POST or None, request.user)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your choices are saved."))
        return redirect(request.path)
    context = admin.site.each_context(request) | {"title": _("My notices"), "form": form}
    return render(request, "admin/staff/notices.html", context)
