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

from memory import episodes, facts, recall
from memory.models import Conversation, Message
from memory.sources import Source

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
    at = timezone.now() - timedelta(days=past["days_ago"])
    conversation = Conversation.objects.create(
        client=client,
        status=Conversation.Status.REMEMBERED,
        started_at=at,
        active_at=at,
        language=past["language"],
        summary=past["summary"],
        state=past.get("trip", {}),
    )
    for position, line in enumerate(past["messages"]):
        role = Message.Role.USER if "client" in line else Message.Role.ASSISTANT
        message = conversation.messages.create(
            client=client,
            role=role,
            text=line.get("client") or line["agent"],
            said_at=at + timedelta(minutes=position),
        )
        for key, value, quote in line.get("facts", []):
            subject, _, key = key.rpartition(".")
            source = Source.said(message, quote)
            facts.record(client.pk, key, value, source=source, subject=subject, text=quote)
        if text := line.get("episode"):
            episodes.add(client.pk, text, source=Source.said(message, message.text), importance=8)
        conversation.extracted_to = message.pk
    conversation.save()
    recall.index(conversation.messages.all())
