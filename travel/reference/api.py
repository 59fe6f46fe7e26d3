from typing import Annotated

from django.http import HttpRequest
from ninja import Query, Router, Schema

from memory import knowledge

MOST_HITS = 100

router = Router(tags=["knowledge"])


class Result(Schema):
    text: str
    source: str
    heading: str
    url: str
    score: float


class Results(Schema):
    results: list[Result]


@router.get("/knowledge/search", response=Results)
def search_knowledge(
    request: HttpRequest,
    q: Annotated[str, Query(min_length=1, max_length=4000)],
    limit: Annotated[int, Query(ge=1, description=f"At most {MOST_HITS}.")] = 6,
) -> dict[str, list[knowledge.Fragment]]:
    """Fragments of the agency's documents, best first. None, when nothing really matches."""
    return {"results": knowledge.search(q, limit=min(limit, MOST_HITS))}
