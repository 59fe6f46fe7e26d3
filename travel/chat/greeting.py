"""How a new conversation opens: by name, and with whatever is still open."""

from dataclasses import dataclass, field

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from memory import Memory
from memory.models import Conversation
from travel.agent import trip
from travel.bookings.selectors import next_trip
from travel.reference import places


@dataclass
class Greeting:
    title: str
    lines: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    unanswered: Conversation | None = None  # One with a message that the client has not read.
    resumes: str = ""  # The suggestion that takes up the trip which was left open.


def greet(client: User) -> Greeting:
    memory = Memory(client)
    latest = Conversation.objects.filter(client=client).first()
    if not memory.profile.enabled or not (latest or memory.facts(history=True).exists()):
        return Greeting(
            _("Where shall we go?"),
            [_("Tell me about the trip and what matters to you.")],
            [
                _("Barcelona for the May holidays, somewhere quiet"),
                _("I'm vegan and I like an aisle seat"),
                _("What is your refund policy?"),
            ],
        )

    known = dict(memory.facts().filter(subject="self").values_list("key", "value"))
    name = known.get("name") or client.first_name or client.username
    greeting = Greeting(_("Welcome back, %s!") % name)
    greeting.unanswered = client.conversations.filter(unread__isnull=False).first()
    if coming := next_trip(client):
        greeting.lines.append(_("Your next trip: %s.") % "{title}, {dates}".format(**coming))
        greeting.suggestions.append(_("Show my trips"))
    if plan := trip.left_open(client):
        greeting.lines.append(_("Last time we stopped at: %s.") % _describe(plan))
        greeting.resumes = _("Let's go on: %s") % _describe(plan)
        greeting.suggestions.append(greeting.resumes)
    if problem := known.get("last_problem"):
        greeting.lines.append(
            _("I have not forgotten what went wrong: “%s”.") % problem.rstrip(".")
        )
    greeting.suggestions += [
        _("Barcelona for the May holidays, somewhere quiet"),
        _("What do you remember about me?"),
    ]
    return greeting


def _describe(plan: trip.Trip) -> str:
    named = places.mentions(plan["destination"])
    place = named[0].place.label() if named else plan["destination"]
    return f"{place}, {trip.dates(plan)}" if "start" in plan else place
