"""What the client may want to say next. They name nothing, so forgetting has nothing to find."""

from django.utils.translation import gettext as _

from travel.agent.draft import Draft
from travel.agent.tools.base import Caller
from travel.bookings.search.trips import Plan

MOST = 3


def next_steps(caller: Caller, draft: Draft) -> list[str]:
    plan, types = Plan.of(caller.conversation), {card["type"] for card in draft.cards}
    recommended = {card["type"] for card in draft.cards if card.get("recommended")}
    planned = {leg.kind for leg in plan.legs}
    steps = {
        _("Show the ones that don't fit"): draft.unmet,
        _("Find flights too"): recommended == planned == {"hotel"}
        and not plan.wishes.get("own_travel"),
        _("Find a hotel too"): recommended == planned == {"flight"},
        _("Book the recommended hotel"): "hotel" in recommended,
        _("Show cheaper ones"): recommended,
        _("Would other dates be cheaper?"): recommended or draft.unmet,
        _("Book the recommended flight"): "flight" in recommended,
        _("Show my trips"): "refund" in types,
    }
    return [text for text, fits in steps.items() if fits][:MOST]
