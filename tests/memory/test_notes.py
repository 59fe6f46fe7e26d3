"""Notes are stored as given, and replaced or retracted only by id."""

from datetime import timedelta

import pytest
from django.utils import timezone

from memory import Source
from memory.conf import Budget
from memory.extraction import schedule
from memory.models import Episode, Statement
from tests.standin import Reply, call, say
from tests.talk import episode, extraction, fact


def remember(value, quote, key="note", **more):
    return "remember", {"key": key, "value": value, "quote": quote, **more}


def turn(me, model, text, *calls):
    """The reply, and what the tools told the model."""
    model.agent.append(Reply(calls=list(calls)))
    return me.say(text), model.sent()[-1].results


@pytest.mark.parametrize("by", ["tool", "extraction", "both"])
@pytest.mark.parametrize(
    ("said", "key", "mine", "person", "theirs"),
    [
        (
            "I have a nut allergy, and my son has a nut and egg allergy",
            *("health", "Nut allergy", "son", "Nut and egg allergy"),
        ),
        (
            "I like high floors but my wife does not like high floors",
            *("note", "Likes high floors", "wife", "Does not like high floors"),
        ),
        ("мы с бабушкой любим партер", "note", "Любит партер", "бабушка", "Любит партер"),
    ],
)
def test_each_persons_note_is_stored_as_it_was_given(
    me, model, by, said, key, mine, person, theirs
):
    me.memory.choose(health_consent=True)
    if by != "tool":
        both = fact(key, mine, said), fact(key, theirs, said, subject=person)
        model.structured.append(extraction(*both))
    if by != "extraction":
        calls = [remember(mine, said, key), remember(theirs, said, key, subject=person)]
        model.agent.append(Reply(calls=calls))
    me.tell(said)

    assert me.facts == {key: mine, f"{person}.{key}": theirs}
    assert Statement.objects.count() == 2


def test_a_retraction_and_then_a_statement_leave_the_new_note(me, model):
    me.set("note", "Dislikes open-air shows")
    said = "I've changed my mind, I like open-air shows now"
    retraction = remember("Dislikes open-air shows", said, action="retract")
    turn(me, model, said, retraction, remember("Likes open-air shows", said))
    assert me.notes == ["Likes open-air shows"]


@pytest.mark.parametrize("by", ["tool", "extraction"])
def test_a_note_is_replaced_by_id_with_history_and_undo(me, model, by):
    old = me.set("note", "Avoids big theatres", subject="wife")
    said, new = "She now prefers big theatres", "Prefers big theatres"
    model.defaults["structured"] = extraction(
        fact("note", new, said, subject="wife", replaces=old.pk)
    )
    if by == "tool":
        reply, [result] = turn(me, model, said, remember(new, said, replaces=old.pk))
        assert f"It replaces #{old.pk}" in result["content"]
        assert reply.cards[0]["replaced"][0]["fact_id"] == old.pk
    else:
        me.say(said)
    conversation = me.end()
    assert me.facts == {"wife.note": new}
    assert me.memory.facts(history=True).get(pk=old.pk).valid_to

    me.memory.undo(me.memory.facts().get())
    schedule.reread(conversation)
    assert me.memory.facts(history=True).get() == old
    assert me.facts == {"wife.note": old.value}


def test_a_retraction_by_id_can_be_undone(me, model):
    old = me.set("note", "Wants a paper programme")
    said = "no need for the programme any more"
    reply, _ = turn(me, model, said, remember("", said, action="retract", replaces=old.pk))
    assert (me.notes, reply.cards[0]["action"]) == ([], "retracted")

    me.memory.undo(Statement.objects.get(pk=reply.cards[0]["statement_id"]))
    assert me.notes == [old.value]


@pytest.mark.parametrize(
    "wrong", [{"action": "retract"}, {"replaces": 10**9}, {"action": "retract", "subject": "wife"}]
)
def test_what_matches_no_note_is_an_error_that_lists_the_candidates(me, model, wrong):
    old = me.set("note", "Dislikes matinee shows")
    said = "I don't mind matinees now"
    reply, [result] = turn(me, model, said, remember("Dislikes matinee plays", said, **wrong))

    assert result["is_error"]
    assert f"#{old.pk} note: Dislikes matinee shows" in result["content"]
    assert (me.notes, reply.cards) == ([old.value], [])


def test_an_older_chat_that_is_read_late_does_not_replace_a_newer_note(me, model):
    newer = me.set("note", "Loves musicals")
    said = "I hate musicals"
    model.structured.append(extraction(fact("note", "Hates musicals", said, replaces=newer.pk)))
    me.told("2025-01-01T10:00Z", said)

    assert me.notes == ["Loves musicals"]
    assert me.memory.facts(history=True).get(value="Hates musicals").valid_to == newer.valid_from


def test_a_message_read_twice_is_known_by_its_source_and_not_its_wording(me, model):
    said = "I hate sitting near the doors and I always want a booster cushion"
    turn(me, model, said, remember("Keep away from doors", "I hate sitting near the doors"))
    model.structured += [
        extraction(
            fact("note", "Не любит места у выхода", "hate sitting near the doors"),
            fact("note", "Wants a booster cushion", "I always want a booster cushion"),
            episode("Complained of the doors", "I hate sitting near the doors"),
        ),
        extraction(
            fact("note", "Needs a raised seat", "want a booster cushion"),
            episode("Was bothered by a draughty exit", said),
        ),
    ]
    schedule.reread(me.end())

    assert me.notes == ["Keep away from doors", "Wants a booster cushion"]
    assert me.episodes == ["Complained of the doors"]


def test_a_second_wish_in_the_same_words_is_new(me, model):
    said = "No strobe lights or smoke effects for me"
    turn(me, model, said, remember("No strobe lights", said))
    both = (fact("note", each, said) for each in ["No smoke effects", "Avoids strobe lights"])
    model.structured.append(extraction(*both))
    me.end()
    assert me.notes == ["No smoke effects", "No strobe lights"]


@pytest.mark.parametrize(
    ("said", "proposed", "days"),
    [
        ("From today on, never book me late shows", None, None),
        ("From today on, never book me late shows", 0, None),
        ("С завтра никаких поздних спектаклей", 1, None),
        ("Today I decided: no late shows ever", None, None),
        ("No late shows for me", 30, None),
        ("From today on and for 30 days, no late shows", 30, 30),
    ],
)
def test_a_note_ends_only_on_a_date_that_was_given(me, model, said, proposed, days):
    today = timezone.now().date()
    until = "" if proposed is None else str(today + timedelta(proposed))
    turn(me, model, said, remember(said, said, until=until))

    note = me.memory.facts().get()
    assert note.value == said
    assert (note.expires_at and (note.expires_at.date() - today).days - 1) == days


def test_the_cap_of_three_never_applies_to_standing_wishes(me, model):
    rules = [
        f"Never {each}" for each in ["operas", "matinees", "boxes", "farces", "mimes", "ballets"]
    ]
    model.structured.append(extraction(*(fact("note", each, each, type="note") for each in rules)))
    me.told("2026-01-01T10:00Z", *rules)
    assert me.notes == sorted(rules)


def test_undone_words_return_as_no_other_memory(me, model):
    said = "Last time the seats were broken"
    reply, _ = turn(
        me,
        model,
        f"{said}, so we left early",
        remember(said, said, "last_problem"),
        remember("Check the seats", said),
    )
    for card in reply.cards:
        me.memory.undo(Statement.objects.get(pk=card["statement_id"]))
    model.structured.append(
        extraction(episode("Left early", "we left early"), fact("note", "Good seats", said))
    )
    me.end()
    assert (len(reply.cards), me.facts, me.episodes) == (2, {}, [])


def test_the_extractor_sees_every_fact_and_what_was_offered(me, model):
    me.memory.choose(health_consent=True)
    notes = [me.set("note", f"A standing wish, number {n}, of many words") for n in range(120)]
    offers = "Three have gunfire: Macbeth, Hedda Gabler and The Seagull. " + "More on each. " * 40
    model.agent.append(say(offers + "Which one?"))
    me.conversation = me.tell("What is on?")
    model.structured.append(extraction(fact("note", "Avoids plays with gunfire", "None of those")))
    me.tell("None of those")

    request = model.sent("structured")[-1]
    assert all(note.line in request.section("known_facts") for note in notes)
    assert "Three have gunfire" in request.section("earlier_messages")
    assert "Avoids plays with gunfire" in me.notes


@pytest.mark.parametrize(("answer", "kept"), [("Great!", True), ("Thanks!", False)])
def test_a_short_answer_is_tied_to_what_was_asked(me, model, answer, kept):
    me.conversation = me.memory.start()
    me.memory.say(me.conversation, "How was King Lear?", role="assistant")
    model.structured.append(
        extraction(
            fact("liked_play", "King Lear", answer, content="Liked King Lear"),
            fact("liked_play", "Hamlet", answer, content="Liked Hamlet, like King Lear"),
        )
    )
    me.tell(answer)
    assert me.facts == ({"liked_play": "King Lear"} if kept else {})


def test_facts_over_the_budget_are_counted_and_the_relevant_ones_go_with_the_turn(
    me, model, settings
):
    settings.MEMORY = settings.MEMORY | {"BUDGET": Budget(facts=200, more_facts=90)}
    me.set("note", "Always brings a small dog")
    for number in range(30):
        me.set("note", f"Prefers row {number} at matinees")
    me.say("Are puppies allowed?")
    me.say("Which row shall I take?")

    first, second = model.sent()
    left_out = 31 - len(first.section("facts").splitlines())
    assert first.section("facts") == second.section("facts")
    assert first.section("more_facts").startswith(f"{left_out} more facts")
    assert "small dog" in first.section("more_facts")
    assert "small dog" not in second.text


def test_what_staff_wrote_is_attributed_to_staff(me, model, admin_user):
    staff = Source.staff(admin_user.pk)
    me.memory.remember("note", "Pays late", source=staff)
    me.memory.remember_episode("Left an umbrella in the foyer", source=staff)
    me.say("Did I leave my umbrella in the foyer?")

    assert "Pays late [written by staff]" in model.sent()[0].section("facts")
    assert "[written by staff]: Left an umbrella" in model.sent()[0].section("recalled")


def test_an_episodes_correction_outranks_its_source_and_can_be_undone(me, model, admin_client):
    said = "We lost our tickets in Lisbon last spring"
    model.structured.append(extraction(episode("Lost their tickets in Lisbon", said)))
    me.tell(said)
    page = f"/admin/memory/profile/{me.user.pk}/episodes/{Episode.objects.get().pk}/"
    admin_client.post(page, {"text": "Lost their tickets in Porto", "importance": 7})
    model.agent.append(call("recall", query="where we lost our tickets last spring"))
    me.say("Where did we lose our tickets last spring?")

    assert me.search(said)[0] == "Lost their tickets in Porto"
    assert "Porto" in model.sent()[-1].results[0]["content"]
    assert "Lisbon" not in model.sent()[-1].text

    admin_client.post(f"{page}undo/")
    assert [(each.text, each.kind) for each in me.memory.episodes()] == [
        ("Lost their tickets in Lisbon", "message")
    ]
