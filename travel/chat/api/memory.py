from typing import Any, Literal

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from ninja import Query, Router, Status
from ninja.pagination import paginate

from memory import Memory
from memory.models import Fact
from travel.chat import accounts, imports
from travel.chat.api.schemas import (
    FactIn,
    FactOut,
    HitsOut,
    Markdown,
    MemoryOut,
    SwitchesIn,
    ValueIn,
)
from travel.http import ClientRequest

router = Router(tags=["memory"])

LATEST_EPISODES = 50
MOST_HITS = 200
AN_EXPORT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("", response=MemoryOut)
def get_memory(request: ClientRequest) -> dict[str, Any]:
    memory = Memory(request.user)
    profile = memory.profile
    return {
        "enabled": profile.enabled,
        "health_consent": profile.health_consent,
        "facts": _facts(request).live(),
        "episodes": memory.episodes()[:LATEST_EPISODES],
    }


@router.patch("", response=MemoryOut)
def set_switches(request: ClientRequest, switches: SwitchesIn) -> dict[str, Any]:
    Memory(request.user).choose(**switches.model_dump())
    return get_memory(request)


@router.delete("", response={204: None})
def erase(request: ClientRequest) -> Status:
    """Erases facts, episodes and transcripts. The account and its bookings stay."""
    Memory(request.user).erase()
    return Status(204, None)


@router.get("/export", response=dict[str, Any])
def export(request: ClientRequest) -> dict[str, Any]:
    return accounts.export(request.user)


@router.post("/import", response=MemoryOut, openapi_extra={"requestBody": AN_EXPORT})
def restore(request: ClientRequest) -> dict[str, Any]:
    """Takes the JSON of `GET /memory/export`. Twice is the same as once."""
    imports.restore(request.user, request)  # As a stream: an export may outgrow other requests.
    return get_memory(request)


@router.get("/markdown", response=Markdown)
def get_markdown(request: ClientRequest) -> dict[str, str]:
    return {"markdown": Memory(request.user).markdown()}


@router.put("/markdown", response=MemoryOut)
def apply_markdown(request: ClientRequest, edited: Markdown) -> dict[str, Any]:
    """A changed line corrects, an added one states, and a removed one ends its fact."""
    Memory(request.user).apply_markdown(edited.markdown)
    return get_memory(request)


@router.get("/facts", response=list[FactOut])
@paginate
def list_facts(request: ClientRequest, history: bool = False) -> QuerySet[Fact]:
    return _facts(request) if history else _facts(request).live()


@router.post("/facts", response={201: FactOut})
def add_fact(request: ClientRequest, fact: FactIn) -> Status:
    memory = Memory(request.user)
    return Status(201, memory.remember(fact.key, fact.value, subject=fact.subject or ""))


@router.patch("/facts/{id}", response=FactOut)
def correct_fact(request: ClientRequest, id: int, change: ValueIn) -> Fact:
    """The old value stays as history."""
    fact = get_object_or_404(_facts(request), pk=id)
    return Memory(request.user).remember(fact.key, change.value, replaces=fact)


@router.delete("/facts/{id}", response={204: None})
def forget_fact(request: ClientRequest, id: int) -> Status:
    Memory(request.user).forget(get_object_or_404(_facts(request), pk=id))
    return Status(204, None)


@router.get("/search", response=HitsOut)
def search(
    request: ClientRequest,
    q: str = Query(..., max_length=4000),
    limit: int = Query(10, ge=1, description=f"At most {MOST_HITS}."),
    kind: Literal["message", "episode", "fact"] | None = None,
) -> dict[str, Any]:
    hits = Memory(request.user).search(q, limit=min(limit, MOST_HITS), kinds=kind and [kind])
    return {"results": hits}


def _facts(request: ClientRequest) -> Any:
    return Memory(request.user).facts(history=True).select_related("source")
