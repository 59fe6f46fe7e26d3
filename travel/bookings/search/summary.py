"""What a search found, hid and would find, in a form for the agent and in words for the client."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from travel.bookings import wording
from travel.bookings.search.judging import Answer, Verdict
from travel.bookings.search.running import Found, Results

# For each wish: why it hides an offer, and what giving it up is called.
WISHES = {
    "quiet": (gettext_lazy("noisy"), gettext_lazy("quiet")),
    "breakfast": (gettext_lazy("no breakfast"), gettext_lazy("breakfast")),
    "budget": (gettext_lazy("over budget"), gettext_lazy("the budget")),
    "avoid_hotel": (gettext_lazy("you avoid it"), gettext_lazy("hotels to avoid")),
    "avoid_airline": (gettext_lazy("an airline you avoid"), gettext_lazy("airlines to avoid")),
    "airline": (gettext_lazy("another airline"), gettext_lazy("the airline")),
    "cabin": (gettext_lazy("another cabin"), gettext_lazy("the cabin")),
    "seat": (gettext_lazy("your seat is taken"), gettext_lazy("the seat")),
    "direct": (gettext_lazy("not direct"), gettext_lazy("a direct flight")),
}
DIET = (gettext_lazy("not for your diet"), gettext_lazy("the diet"))


def summarise(results: Results) -> dict[str, Any]:
    hidden = [verdict for verdict in results.verdicts if not verdict.fits]
    reasons = Counter(wish for verdict in hidden for wish in verdict.broken)
    fitting = len(results.verdicts) - len(hidden)
    relax = [] if fitting or not hidden else _easiest_to_relax(hidden)
    shown_anyway = any(not found.verdict.fits for found in results.shown)
    summary = {
        "found": fitting,
        "offers": [_brief(found) for found in results.shown],
        "hidden": dict(reasons.most_common()),
        "hidden_total": len(hidden),
        "relax": relax,
        "note": " ".join(_note(results, hidden, reasons, relax, shown_anyway)),
    }
    if any(verdict.offer.sample for verdict in results.verdicts):
        summary["sample"] = True
    return summary


def _easiest_to_relax(hidden: list[Verdict]) -> list[str]:
    """The fewest wishes that, given up, let the most offers in."""
    obstacles = Counter(tuple(verdict.broken) for verdict in hidden)
    return list(min(obstacles, key=lambda wishes: (len(wishes), -obstacles[wishes])))


def _note(
    results: Results, hidden: list[Verdict], reasons: Counter[str], relax: list[str], shown: bool
) -> list[str]:
    if not results.verdicts:
        return [_("Nothing is on offer for that place and those dates.")]
    sentences = []
    if hidden:
        count = len(hidden)
        why = ", ".join(f"{WISHES.get(w, DIET)[0]} ({n})" for w, n in reasons.most_common())
        if shown:
            text = ngettext(
                "%(count)d offer does not fit: %(why)s.",
                "%(count)d offers do not fit: %(why)s.",
                count,
            )
        else:
            text = ngettext(
                "%(count)d offer is hidden: %(why)s.",
                "%(count)d offers are hidden: %(why)s.",
                count,
            )
        sentences.append(text % {"count": count, "why": why})
    if relax:
        prices = [verdict.offer.total for verdict in hidden if verdict.broken == relax]
        values = {
            "wishes": ", ".join(str(WISHES.get(wish, DIET)[1]) for wish in relax),
            "price": min(prices, key=lambda price: price.amount),
        }
        text = _("Nothing fits every wish. Relax this and offers start at %(price)s: %(wishes)s.")
        sentences.append(text % values)
        if "budget" in relax and results.allowance and results.allowance.set_aside:
            text = _("The rest of the trip takes %s of the budget.")
            sentences.append(text % results.allowance.set_aside)
        if not shown:
            sentences.append(_("Ask me to show the hidden ones, if you like."))
    return sentences


def _brief(found: Found) -> dict[str, Any]:
    offer, verdict = found.verdict.offer, found.verdict
    brief: dict[str, Any] = {
        "offer_id": str(found.listing.pk),
        "name": offer.title if offer.kind == "hotel" else ", ".join(offer.airlines),
        "total": f"{offer.total.amount} {offer.total.currency}",
    }
    if offer.kind == "hotel":
        brief |= {trait: offer.has(trait) for trait in ("quiet", "vegan", "breakfast")}
        extras: dict[str, Any] = {"rating": offer.rating}
    else:
        brief["legs"] = [wording.journey(journey) for journey in offer.journeys]
        brief["checked_bags"] = offer.checked_bags
        extras = {}
    extras |= {
        "refund": wording.refund_terms(offer),
        "liked": verdict.liked,
        "unconfirmed": [finding.wish for finding in verdict.that_are(Answer.UNKNOWN)],
        "breaks": verdict.broken,
    }
    return brief | {name: value for name, value in extras.items() if value}
