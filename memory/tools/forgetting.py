"""The `forget` tool.

Forgetting cannot be undone, so a text that the model has read must not be able to cause it. The
model's ids say what goes. The client's words can only refuse the call, or turn it into a question.
"""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field

from memory import cards
from memory.language.lexicon import pattern
from memory.language.text import clauses, roots
from memory.models import Episode, Fact, Message
from memory.rights import forgetting
from memory.rights.reach import Reach, Row
from memory.tools.base import Caller, Result, Tool

LISTED = 20
QUESTIONS = 6  # Cards at once.


class Forget(BaseModel):
    fact_ids: list[int] = Field([], description="Their earlier values go too")
    episode_ids: list[int] = []
    words: str = Field(
        "",
        max_length=200,
        description="For what has no id in <facts>, such as a former value: a name or phrase as it "
        "was said. It is blanked in any inflection, in every message and summary; the words around "
        "it stay. You get the ids of the memories that mention it",
    )
    ask: bool = Field(
        False,
        description="You are unsure what or whether: each gets a card, for the client to press",
    )


def _forget(caller: Caller, wanted: Forget) -> Result:
    request = _request(caller)
    targets = _targets(caller, wanted)
    phrases = [wanted.words] if roots(wanted.words) else []
    if not (targets or phrases):
        raise ValidationError("Nothing matched. Give an id from <facts> or `recall`, or `words`.")
    reach = Reach(caller.client.pk, targets, phrases=phrases, request=request)
    if not targets and not any(each.pk < request.pk for each in reach.scrub.edits):
        raise ValidationError(
            f"Nothing was forgotten: no earlier message has those words.{_mentions(reach)}"
        )

    if wanted.ask or not _is_plain(request, reach, caller):
        asked: list[Row | str] = [*targets, *phrases]
        return Result(
            "Nothing is forgotten yet. A card under your reply asks whether to forget it "
            "for good. Ask what they meant: that, something else, or to leave it aside for now.",
            [cards.whether_to_forget(each, request) for each in asked[:QUESTIONS]],
        )
    mentions = _mentions(reach)
    done = forgetting.forget(caller.client.pk, targets, phrases=phrases, request=request)
    caller.conversation.refresh_from_db()
    went = [f"fact {each.pk}" for each in done.facts] + [
        f"episode {each.pk}" for each in done.episodes
    ]
    return Result(
        f"Forgotten: {', '.join([*went, f'words in {len(done.scrub.edits)} messages'])}. "
        f"Do not repeat it.{mentions}",
        [cards.forgotten(done)],
    )


def _request(caller: Caller) -> Message:
    """The message that asks to forget: this one, or the one before if this answers our question."""
    if _asking(caller.message):
        return caller.message
    earlier = caller.conversation.messages.filter(pk__lt=caller.message.pk).reverse()[:2]
    if len(earlier) == 2 and earlier[1].role == Message.Role.USER and _asking(earlier[1]):
        reply, request = earlier
        is_done = any(card.get("action") in {"forgotten", "kept"} for card in reply.cards)
        if "?" in reply.text and "?" not in caller.message.text and not is_done:
            return request
    raise ValidationError(
        "Nothing was forgotten: the client has not asked to forget a memory. If a fact has "
        "changed, use `remember`. An account or an order is not a memory.",
        code="not_asked",
    )


def _asking(message: Message) -> list[str]:
    """The clauses that ask to forget or to remove something."""
    said = clauses(pattern("not_requests").sub("", message.text))
    return [
        clause
        for clause in said
        if pattern("forget_words").search(clause)
        or (pattern("removal_words").search(clause) and not pattern("not_memories").search(clause))
    ]


def _targets(caller: Caller, wanted: Forget) -> list[Row]:
    facts = Fact.objects.filter(client=caller.client).in_bulk(wanted.fact_ids)
    episodes = Episode.objects.filter(client=caller.client).in_bulk(wanted.episode_ids)
    missing = [f"fact {pk}" for pk in wanted.fact_ids if pk not in facts]
    missing += [f"episode {pk}" for pk in wanted.episode_ids if pk not in episodes]
    if missing:
        raise ValidationError(f"Nothing was forgotten: there is no {', '.join(missing)}.")
    return [*facts.values(), *episodes.values()]


def _is_plain(request: Message, reach: Reach, caller: Caller) -> bool:
    """With a task in hand, "forget about X" and "remove X" may only mean "leave X out"."""
    asking = " ".join(_asking(request))
    if request != caller.message or pattern("memory_words").search(request.text):
        return True
    shown = " ".join(caller.conversation.messages.reverse().values_list("digest", flat=True)[:20])
    earlier = " ".join(each.text for each in caller.latest_messages(10)[:-1])
    is_topic = not reach.facts and reach.clues.named_in(earlier)
    is_busy = bool(caller.conversation.state or shown.strip() or is_topic)
    if pattern("forget_words").search(asking):
        is_idiom = pattern("never_mind_words").search(asking) or reach.clues.named_in(shown)
        return not (is_busy and is_idiom)
    labels = " ".join(f"{fact.key} {fact.label}" for fact in reach.facts)
    names_it = reach.clues.touched_by(request.text) or set(roots(labels)) & set(roots(request.text))
    return bool(names_it) and not is_busy


def _mentions(reach: Reach) -> str:
    lines = [
        f"episode {each.pk}: {each.text}"
        if isinstance(each, Episode)
        else f"fact {each.line}{'' if each.is_live else ' [a former value]'}"
        for each in reach.naming[:LISTED]
    ]
    heading = "These memories mention it, and stay. Forget by id any that the client meant as well:"
    return "\n".join(["", heading, *lines]) if lines else ""


FORGET = Tool(
    "forget",
    "Erase memories for good, with their words in past conversations, only when the client asks "
    "you to forget. Not for a changed mind (use `remember`), nor for dropping an option from the "
    "task in hand.",
    Forget,
    _forget,
    _("Forgetting…"),
    first=True,
)
