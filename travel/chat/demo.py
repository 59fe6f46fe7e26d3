"""Fictional clients with histories, and one-click entry as any of them."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import yaml
from allauth.account.auth_backends import AuthenticationBackend
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from memory import Memory, Source

GROUP = "Fictional demo accounts"
HISTORIES = Path(__file__).with_name("demo.yaml")


class Backend(AuthenticationBackend):
    """Anyone could be the fictional staff member, so no session or password outlasts the demo."""

    def user_can_authenticate(self, user: User) -> bool:
        barred = user.is_staff and not is_open() and user.groups.filter(name=GROUP).exists()
        return not barred and super().user_can_authenticate(user)


def is_open() -> bool:
    return settings.WAYMARK_DEMO and settings.WAYMARK_LOCAL


def people() -> QuerySet[User]:
    """Who can be entered without a password: nobody, unless this is a local demo."""
    if not is_open():
        return User.objects.none()
    return User.objects.filter(groups__name=GROUP, is_active=True).order_by("is_staff", "pk")


def seed() -> None:
    group = Group.objects.get_or_create(name=GROUP)[0]
    for username, person in yaml.safe_load(HISTORIES.read_text("utf-8")).items():
        with transaction.atomic():
            if User.objects.filter(username=username).exists():
                continue
            staff = person.get("staff", False)
            user = User.objects.create_user(
                username, first_name=person["name"], is_staff=staff, is_superuser=staff
            )
            user.groups.add(group)
            for past in person.get("conversations", []):
                _relive(user, past)


def remove() -> None:
    User.objects.filter(groups__name=GROUP).delete()
    Group.objects.filter(name=GROUP).delete()


def _relive(client: User, past: dict[str, Any]) -> None:
    memory, lines = Memory(client), past["messages"]
    conversation = memory.add(
        (
            {"role": "user", "text": line["client"]}
            if "client" in line
            else {"role": "assistant", "text": line["agent"]}
            for line in lines
        ),
        at=timezone.now() - timedelta(days=past["days_ago"]),
        extract=False,
    )
    conversation.language, conversation.summary = past["language"], past["summary"]
    conversation.state = past.get("trip", {})
    conversation.save()
    for line, message in zip(lines, conversation.messages.all(), strict=True):
        for key, value, quote in line.get("facts", []):
            subject, _, key = key.rpartition(".")
            source = Source.said(message, quote)
            memory.remember(key, value, subject=subject, source=source, text=quote)
        if text := line.get("episode"):
            memory.remember_episode(text, source=Source.said(message, message.text), importance=8)
