"""What the stand-in plays: a reply after a fixed wait, a hotel search, and a fact to extract."""

import re
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from tests.standin import Reply, Request, StandIn, data, say

WAIT = 0.5
LIKED = re.compile(r"I really liked the hotel (\w+)")
ASKS_FOR_HOTEL = "Find me a hotel in Barcelona."
ANSWER = (
    "The old town is compact, so most sights are within twenty minutes on foot. I would choose the "
    "second option, because it is calmer and includes breakfast. Shall I look at flights as well?"
)


def standin(wait: float = WAIT) -> StandIn:
    server = StandIn()
    scripts = {"agent": _answer, "structured": _extract, "plain": lambda request: say(ANSWER)}
    server.defaults = {
        kind: lambda request, script=script: replace(script(request), wait=wait)
        for kind, script in scripts.items()
    }
    return server


def _answer(request: Request) -> Reply:
    if request.results or ASKS_FOR_HOTEL not in request.body["messages"][-1]["content"][-1]["text"]:
        return say(ANSWER)
    start, end = (str(timezone.now().date() + timedelta(days)) for days in (60, 64))
    stay = {"city": "Barcelona", "check_in": start, "check_out": end}
    return Reply("Let me look.", [("search_hotels", stay)])


def _extract(request: Request) -> Reply:
    facts = [
        {"type": "fact", "key": "liked_hotel", "value": said[1], "importance": 7}
        | {"quote": said[0], "content": said[0]}
        for said in LIKED.finditer(request.section("transcript"))
    ]
    return data({"summary": "They planned a trip.", "extracted_memories": facts})
