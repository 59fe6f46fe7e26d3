"""Everything that `memory` holds about one client."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

from memory.models import (
    Change,
    Conversation,
    Episode,
    EpisodeVersion,
    Explanation,
    Fact,
    ModelCall,
    Offload,
    Profile,
    StaffNote,
    Statement,
)


def collect(client_id: int) -> dict[str, Any]:
    profile = Profile.objects.of(client_id)
    conversations = Conversation.objects.filter(client_id=client_id).order_by("id")
    return {
        "enabled": profile.enabled,
        "health_consent": profile.health_consent,
        "time_zone": profile.time_zone,
        "facts": _rows(Fact.objects.filter(client_id=client_id), "item"),
        "statements": _rows(Statement.objects.filter(client_id=client_id), "item", "author_id"),
        "episodes": _rows(Episode.objects.filter(client_id=client_id), "author_id"),
        "conversations": [
            row | {"messages": _rows(conversation.messages.all())}
            for row, conversation in zip(
                _rows(conversations, "noted_by_id"), conversations, strict=False
            )
        ],
        "episode_versions": _rows(
            EpisodeVersion.objects.filter(episode__client_id=client_id), "author_id"
        ),
        "memories_used": list(_memories_used(client_id)),
        "stored_tool_results": _rows(Offload.objects.filter(client_id=client_id), "file"),
        "usage": _rows(ModelCall.objects.filter(client_id=client_id)),
    }


def staff_only(client_id: int) -> dict[str, Any]:
    """What a legal request is owed beyond the client's own export."""
    return {
        "staff_notes": _rows(StaffNote.objects.filter(client_id=client_id), "keywords"),
        "changes_by_staff": _rows(Change.objects.filter(client_id=client_id)),
    }


def as_json(client_id: int) -> dict[str, Any]:
    return json.loads(json.dumps(collect(client_id), cls=DjangoJSONEncoder))


def _memories_used(client_id: int) -> Iterator[dict[str, Any]]:
    lines = Explanation(client_id=client_id).fact_lines
    for each in Explanation.objects.filter(client_id=client_id).order_by("pk").iterator():
        each.fact_lines = lines
        yield {"reply_id": each.pk, "used": [item["text"] for item in each.memories_used]}


def _rows(rows: QuerySet[Any], *internal: str) -> list[dict[str, Any]]:
    names = [field.attname for field in rows.model._meta.concrete_fields]
    return list(
        rows.order_by("pk").values(*(n for n in names if n not in {"client_id", *internal}))
    )
