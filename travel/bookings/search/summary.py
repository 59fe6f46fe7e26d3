"""What a search found, hid and would find, in a form for the agent and in words for the client."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from travel.bookings import wording
from travel.bookings.search.changes import DIETS, view
from travel.bookings.search.judging import Answer, Verdict
from travel.bookings.search.running import Found, Results
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.reference.money import Money
from travel.suppliers import features
from travel.suppliers.features import FEATURES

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
    "stars": (gettext_lazy("too few stars"), gettext_lazy("the stars")),
    "departs": (gettext_lazy("another time of day"), gettext_lazy("the time of day")),
    "children": (gettext_lazy("adults only"), gettext_lazy("taking children")),
}
DIET = (gettext_lazy("not for your diet"), gettext_lazy("the diet"))


def summarise(results: Results) -> dict[str, Any]:
    hidden = [verdict for verdict in results.verdicts if not verdict.fits]
    reasons = Counter(verdict.broken[0] for verdict in hidden)  # Each once, so that they add up.
    fitting = len(results.verdicts) - len(hidden)
    relax = [] if fitting or not hidden else _easiest_to_relax(hidden)
    shown_anyway = any(not found.verdict.fits for found in results.shown)
    summary = {
        "found": fitting,
        "offers": [brief(found) for found in results.shown],
        "hidden": dict(reasons.most_common()),
        "hidden_total": len(hidden),
        "relax": relax,
        "note": " ".join(_note(results, hidden, reasons, relax, shown_anyway)),
    }
    if warned := _warned(results):
        summary["staff_warn"] = warned
    if any(verdict.offer.sample for verdict in results.verdicts):
        summary["sample"] = True
    return summary


def hidden_by_fact(results: Results) -> list[dict[str, Any]]:
    """For "Why did it say that?". A fact is named by its id alone, as it may be forgotten."""
    shown = [found.verdict for found in results.shown]
    hidden = [each for each in results.verdicts if not each.fits and each not in shown]
    names: dict[tuple[int | None, str], Counter[str]] = {}
    for verdict in hidden:
        offer = verdict.offer
        name = offer.title if offer.kind == "hotel" else ", ".join(offer.airlines)
        for fact_id, wish in {(f.fact_id, f.wish): f for f in verdict.that_are(Answer.BROKEN)}:
            cause = fact_id, "" if fact_id else _words(wish, hidden)[0]
            names.setdefault(cause, Counter())[name] += 1
    return [
        {
            "fact_id": fact_id,
            "wish": wish,
            "names": [name if n == 1 else f"{name} ×{n}" for name, n in counts.items()],
        }
        for (fact_id, wish), counts in names.items()
    ]


def applied(plan: Plan, wishes: Wishes, kind: str | None = None) -> dict[str, Any]:
    """All that a search is held to, whether it was asked for now or is a standing fact."""
    wanted = {
        name: wish.value
        for name, wish in wishes.features.items()
        if kind is None or kind in FEATURES[name].kinds
    }
    budget = wishes.budget and wishes.budget.value
    found: dict[str, Any] = {
        "adults": plan.party.adults,
        "children_ages": plan.children_ages,
        "companions": sorted(wishes.companions),
        "origin": wishes.origin,
        "budget": f"{_amount(budget.limit)} per {budget.per}" if budget else "none",
        "needs": [name for name in wanted if wanted[name]],
        "avoids": [name for name in wanted if not wanted[name]],
        "waived": view(plan)["waived"],
    }
    if kind != "flight":
        found["needs"] += wishes.traits
        found["own_travel"] = plan.wishes.get("own_travel")
        found |= {"rooms": len(plan.guests.rooms), "stars": wishes.stars and wishes.stars.value}
    if kind != "hotel":
        asked = {key: wishes.one(key) for key in ("cabin", "seat", "airline", "departs", "returns")}
        found |= {key: wish.value for key, wish in asked.items() if wish}
    return {name: value for name, value in found.items() if value}


def _words(wish: str, hidden: list[Verdict]) -> tuple[str, str]:
    """Why the wish hides an offer, and what giving it up is called."""
    if wish in WISHES or wish not in FEATURES:
        why, what = WISHES.get(wish, DIET)
        return str(why), str(what)
    feature = FEATURES[wish]
    has = next(feature.of(verdict.offer) for verdict in hidden if wish in verdict.broken)
    return feature.label(has).lower(), feature.label(not has).lower()


def _warned(results: Results) -> list[str]:
    """Of each hotel that fits, and so would be offered but for the warning."""
    return [
        _("Our staff warn about %(hotel)s: %(warning)s.")
        % {"hotel": wording.plain(v.offer.title), "warning": " ".join(v.warnings).rstrip(".")}
        for v in results.verdicts
        if v.fits and v.warnings
    ]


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
        why = ", ".join(f"{_words(w, hidden)[0]} ({n})" for w, n in reasons.most_common())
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
            "wishes": ", ".join(_words(wish, hidden)[1] for wish in relax),
            "price": min(prices, key=lambda price: price.amount),
        }
        text = _(
            "Nothing fits every wish. Relax this wish (%(wishes)s) and offers start at %(price)s."
        )
        sentences.append(text % values)
        if "budget" in relax and results.allowance and results.allowance.set_aside:
            text = _("The rest of the trip takes at least %s of the budget.")
            sentences.append(text % results.allowance.set_aside)
        if not shown:
            sentences.append(_("Ask me to show the hidden ones, if you like."))
    return sentences


def brief(found: Found) -> dict[str, Any]:
    """What is needed to choose. The supplier's free text is left to `get_offer`."""
    offer, verdict = found.verdict.offer, found.verdict
    judged = {finding.wish for finding in verdict.findings}
    told: dict[str, Any] = {
        "offer_id": str(found.listing.pk),
        "name": offer.title if offer.kind == "hotel" else ", ".join(offer.airlines),
        "total": _amount(offer.total),
    }
    if offer.kind == "hotel":
        told |= {trait: offer.has(trait) for trait in ("quiet", "vegan", "breakfast")}
        told |= {diet: offer.has(diet) for diet in DIETS if diet in judged}
        extras = offer.model_dump(include={"area", "stars", "rating", "room"})
    else:
        told["legs"] = [wording.journey(journey) for journey in offer.journeys]
        told["checked_bags"] = offer.checked_bags
        extras = {"fare": offer.fare}
    extras |= {
        "plus_on_the_spot": [f"{name} {_amount(fee)}" for name, fee in offer.fees_on_top],
        "has": " ".join(name for name, has in features.has(offer).items() if has),
        "refund": wording.refund_terms(offer),
        "liked": verdict.liked,
        "unconfirmed": [finding.wish for finding in verdict.that_are(Answer.UNKNOWN)],
        "breaks": verdict.broken,
    }
    return told | {name: value for name, value in extras.items() if value}


def _amount(money: Money) -> str:
    return f"{money.amount} {money.currency}"
