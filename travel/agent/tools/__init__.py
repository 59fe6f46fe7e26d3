"""What the agent can do. The order is fixed, because it is part of the cached prompt."""

from memory import tools
from travel.agent.tools.base import Tool
from travel.agent.tools.booking import (
    DRAFT_BOOKING,
    DRAFT_CHANGE,
    DRAFT_REFUND,
    GET_BOOKING,
    LIST_BOOKINGS,
)
from travel.agent.tools.handoff import HAND_OFF
from travel.agent.tools.offers import GET_OFFER, LIST_OFFERS, SHOW_OFFERS
from travel.agent.tools.planning import SUGGEST_DESTINATIONS, UPDATE_TRIP
from travel.agent.tools.search import CHECK_VISA, SEARCH_FLIGHTS, SEARCH_HOTELS

TOOLS: list[Tool] = [
    SEARCH_FLIGHTS,
    SEARCH_HOTELS,
    SUGGEST_DESTINATIONS,
    UPDATE_TRIP,
    GET_OFFER,
    LIST_OFFERS,
    SHOW_OFFERS,
    CHECK_VISA,
    LIST_BOOKINGS,
    GET_BOOKING,
    DRAFT_BOOKING,
    DRAFT_CHANGE,
    DRAFT_REFUND,
    HAND_OFF,
    *tools.TOOLS,
]

_COMFORTS = [SUGGEST_DESTINATIONS, UPDATE_TRIP, GET_OFFER, LIST_OFFERS, SHOW_OFFERS, GET_BOOKING]
ROOMY = 10_000  # Tokens for a whole request.


def fitting(tokens: int) -> list[Tool]:
    """Under a low ceiling, the tools that a booking can do without are left out."""
    return [tool for tool in TOOLS if tokens >= ROOMY or tool not in _COMFORTS]
