"""What the agent can do. The order is fixed, because it is part of the cached prompt."""

from memory import tools
from travel.agent.tools.base import Tool
from travel.agent.tools.booking import DRAFT_BOOKING, DRAFT_CHANGE, DRAFT_REFUND, LIST_BOOKINGS
from travel.agent.tools.handoff import HAND_OFF
from travel.agent.tools.search import CHECK_VISA, SEARCH_FLIGHTS, SEARCH_HOTELS

TOOLS: list[Tool] = [
    SEARCH_FLIGHTS,
    SEARCH_HOTELS,
    CHECK_VISA,
    LIST_BOOKINGS,
    DRAFT_BOOKING,
    DRAFT_CHANGE,
    DRAFT_REFUND,
    HAND_OFF,
    *tools.TOOLS,
]
