"""Visa questions. A passport counts only if the client has said whose it is."""

import re
from typing import Any

from memory import Memory
from memory.language import subjects
from memory.language.subjects import SELF
from travel.agent import trip
from travel.agent.basic import remembering, statements
from travel.agent.basic.request import Request
from travel.agent.basic.words import has, say, says
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings.search.trips import Plan
from travel.reference import countries, places, visas


def ask(text: str, caller: Caller, draft: Draft) -> None:
    held = caller.conversation.state
    aims, connections, passport = _countries(text)
    is_follow_up = held.get("asked") == "visa" and len(text.split()) < 8
    last = (
        held.get("visa_who", SELF)
        if is_follow_up and not subjects.FIRST_PERSON.search(text)
        else SELF
    )
    named = [name for name, match in subjects.mentions(text) if _is_asked_about(text, match)]
    everyone = named[:1] or [last]
    if has("asks_for_all", text):
        told = Memory(caller.client).facts().filter(key="citizenship").order_by("pk")
        here = told.filter(source__message__conversation=caller.conversation)
        others = subjects.named_in(text) or here.values_list("subject", flat=True)
        everyone = list(dict.fromkeys([SELF, *others]))
    who = everyone[0]
    if not aims and not connections:
        aims = held.get("visa_for") or heading_for(caller)
    passport = passport or (
        held.get("passport") if is_follow_up and who == held.get("visa_who") else None
    )
    trip.update(caller.conversation, {"visa_for": aims, "visa_who": who, "passport": passport})
    if aims or not connections:
        for each in everyone:
            tell(caller, draft, aims, each, passport if each == who else None)
            if caller.conversation.state.get("asked") != "visa" or not aims:
                trip.update(caller.conversation, {"visa_who": each})
                break
    for country in connections:
        draft.paragraph(say("transit", country=countries.label(country)))


def tell(
    caller: Caller,
    draft: Draft,
    aims: list[str],
    who: str = SELF,
    passport: str | None = None,
) -> None:
    passports = [passport] if passport else _passports_of(caller, who)
    trip.update(caller.conversation, {"asked": "visa" if passports or not aims else "passport"})
    if not aims or not passports:
        whose = "ask_passport" if who == SELF else "ask_their_passport"
        return draft.paragraph(say(whose if aims else "visa_where", who=subjects.LABELS.get(who)))
    for country in aims:
        held = visas.easiest(passports, country).passport
        [card] = running.run_one(
            "check_visa", caller, draft, destination=country, passport=held
        ).result.cards
        names = {"country": card["destination_name"], "passport": card["passport_name"]}
        draft.paragraph(say("visa", verdict=card["verdict"].lower(), **names))
    return draft.write(f" {say('rules_change')}")


def take_passport(request: Request, caller: Caller, draft: Draft) -> bool:
    """If the message answers "which passport?", saves the answer."""
    held, text = caller.conversation.state, request.said
    named, who = countries.mentions(text), held.get("visa_who", SELF)
    is_bare = (
        held.get("asked") == "passport" and len(text.split()) <= 2 and not says("@instead", text)
    )
    is_said = any(each.demonym for each in named) and (len(text.split()) <= 3 or has("is", text))
    is_other = has("not|visa", text) or set(subjects.named_in(text)) - {who} or "?" in text
    if held.get("asked") not in {"passport", "origin"} or is_other or "destination" in request.trip:
        return False
    if not (named and (is_bare or is_said or has("passport", text))):
        return False
    facts = [
        {
            "key": "citizenship",
            "value": each.country,
            "quote": text[each.start : each.end],
            "subject": who,
        }
        for each in named
        if each.country not in _passports_of(caller, who)
        and (each.demonym or not says(r"(?:@from|@to)\s+$", text[: each.start]))
    ]
    if facts:
        outcomes = running.run([running.Call("remember", fact) for fact in facts], caller, draft)
        if not caller.message.private:
            remembering.confirm(outcomes, draft)
    return True


def _passports_of(caller: Caller, who: str) -> list[str]:
    memory, told = Memory(caller.client), Plan.of(caller.conversation).told
    facts: list[Any] = [*told, *(memory.facts() if memory.profile.enabled else [])]
    return [each.value for each in facts if (each.key, each.subject) == ("citizenship", who)]


def heading_for(caller: Caller) -> list[str]:
    if destination := caller.conversation.state.get("destination"):
        return [places.resolve(destination).country]
    if country := caller.conversation.state.get("country"):
        return [country]
    booking = caller.client.bookings.active().order_by("starts_on").first()
    return [booking.offer.query.place.country] if booking else []


def _is_asked_about(text: str, match: re.Match[str]) -> bool:
    """Not so in "do I need one, my husband is German" or "I'm going with my wife"."""
    alongside = re.search(
        r"(?i)\b(?:with|visit\w*|see|с|со|к)\s+(?:\w+\s+)?$", text[: match.start()]
    )
    return not (alongside or has("asks_for_self", text))


def _countries(text: str) -> tuple[list[str], list[str], str | None]:
    """Those to enter, those to change planes in, and a passport that is named for this question."""
    stated = {each.value for each in statements.read(text) if each.key == "citizenship"}
    named = [(m.start, m.end, m.country, m.demonym) for m in countries.mentions(text)]
    named += [(m.start, m.end, m.place.country, False) for m in places.mentions(text)]
    aims, connections, passport = [], [], None
    for start, end, country, is_demonym in sorted(named):
        before, after = text[:start], text[end:]
        beside = " ".join(before.split()[-1:] + after.split()[:1])
        to = re.search(r"(?i)\b(?:to|for|в|во|на)\s+(?:the\s+)?$", before) and not is_demonym
        if has("passport", beside) and not to:
            passport = passport if country in stated else country
        elif says(r"@via\s+(?:(?!to |for )\w+\s+){0,3}$", before) or says(
            r"^\s+@connection", after
        ):
            connections.append(country)
        elif not says(r"(?:@from|live in|живу в)\s+(?:the\s+)?$", before) and (
            not is_demonym or has("visa", beside)
        ):
            aims.append(country)
    return list(dict.fromkeys(aims)), list(dict.fromkeys(connections)), passport
