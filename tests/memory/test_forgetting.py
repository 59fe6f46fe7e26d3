"""Forgetting follows provenance, and the `forget` tool acts only on a plain request."""

import pytest

from memory import Source
from memory.extraction import schedule
from memory.models import Message
from tests.standin import Reply, call, say
from tests.talk import episode, extraction, fact


def transcript():
    return list(Message.objects.values_list("text", flat=True))


def ask(me, model, text, reply="Done.", **arguments):
    model.agent += [call("forget", **arguments), say(reply)]
    return me.say(text), model.sent()[-1].results[0]


def test_a_common_value_is_never_hunted_for(me, model):
    model.agent += [say("A vegan, then. Which play?"), say("There is a vegan cafe.")]
    model.structured.append(
        extraction(
            fact("diet", "vegan", "I am vegan"),
            fact("note", "Wants a vegan cooking class", "I want a vegan cooking class"),
        )
    )
    me.tell("I am vegan", "I want a vegan cooking class")
    me.forget("diet")

    assert me.facts == {"note": "Wants a vegan cooking class"}
    assert transcript() == [
        "[…]",
        "[…], then. Which play?",
        "I want a vegan cooking class",
        "There is a vegan cafe.",
    ]


@pytest.mark.parametrize(
    ("name", "said", "left"),
    [
        ("Austria", "Austria, Australia or Austrian wine?", "[…], Australia or Austrian wine?"),
        ("Казань", "из казани, о Казани, но не в Казахстан", "из […], о […], но не в Казахстан"),
        ("Nice", "A nice day in Nice", "A nice day in […]"),
        ("Málaga", "To Malaga/Cadiz", "To […]/Cadiz"),
        ("New York", "York is new. I love new york!", "York is new. I love […]!"),
    ],
)
def test_a_name_is_blanked_whole_in_any_inflection(me, name, said, left):
    me.memory.add([{"role": "user", "text": said}], extract=False)
    me.memory.forget(me.set("home_city", name))
    assert transcript() == [left]


def test_a_memory_that_only_mentions_it_is_offered_and_stays(me):
    target = me.set("avoid_play", "King Lear")
    note, told = me.set("note", "Has a King Lear poster"), me.memory.remember_episode("Met a king")
    preview = me.memory.preview(target)
    assert (preview.facts, preview.episodes, preview.mentioning) == ([target], [], [note])

    me.memory.forget(target)
    assert (me.notes, me.episodes) == ([note.value], [told.text])


def test_what_was_made_from_the_same_words_goes_and_a_neighbour_keeps_its_value(me, model):
    said = "King Lear was dreadful and I like the aisle"
    model.structured.append(
        extraction(
            fact("avoid_play", "King Lear", "King Lear was dreadful"),
            fact("last_problem", "A dreadful play", "was dreadful"),
            episode("Sat through a dreadful tragedy", "King Lear was dreadful"),
            fact("seat", "aisle", said),
        )
    )
    me.tell(said)
    me.forget("avoid_play")

    assert (me.facts, me.episodes) == ({"seat": "aisle"}, [])
    assert "Lear" not in me.export
    assert "dreadful" not in me.export
    assert me.memory.facts().get().source.quote == transcript()[0] == "[…] and I like the aisle"


def test_of_two_notes_from_the_same_words_only_one_goes(me, model):
    said = "I cannot bear strobe lights and I adore puppet shows"
    notes = (fact("note", each, said) for each in ["No strobe lights", "Adores puppet shows"])
    model.structured.append(extraction(*notes))
    me.tell(said)
    me.memory.forget(me.memory.facts().get(value="No strobe lights"))

    assert me.notes == ["Adores puppet shows"]
    assert "strobe" not in me.export


def test_a_superseded_value_goes_and_those_around_it_stay(me, model):
    cities = {"Пермь": "Живу в Перми", "Казань": "Живу в Казани", "Сочи": "Уехал из Казани в Сочи"}
    for city, said in cities.items():
        model.structured.append(extraction(fact("home_city", city, said)))
        me.tell(said)
    history = me.memory.facts(history=True)
    perm = history.values().get(value="Пермь")
    ask(me, model, "Забудь, что я жил в Казани", fact_ids=[history.get(value="Казань").pk])
    model.structured.append(extraction(fact("home_city", "Пермь", "Живу в Перми")))
    schedule.reread(me.user.conversations.earliest("pk"))

    assert "азан" not in me.export + " ".join(me.search("Казань"))
    assert (me.facts, history.values().get(value="Пермь")) == ({"home_city": "Сочи"}, perm)
    assert {"Живу в Перми", "Уехал из […] в Сочи", "Забудь, […]"} < set(transcript())


def test_forgetting_a_note_takes_the_notes_that_it_replaced_but_not_the_reverse(me):
    first = me.set("note", "Hates opera")
    second = me.memory.remember("note", "Tolerates opera", replaces=first)
    third = me.memory.remember("note", "Adores opera", replaces=second)
    me.memory.forget(second)
    assert {each.value: each.is_live for each in me.memory.facts(history=True)} == {
        "Hates opera": False,
        "Adores opera": True,
    }

    fourth = me.memory.remember("note", "Sings opera", replaces=third)
    me.memory.forget(fourth)
    assert [each.value for each in me.memory.facts(history=True)] == ["Hates opera"]
    assert "Tolerates" not in me.export


def test_a_persons_name_goes_from_the_request_and_the_echoes(me, model, everything):
    said = "My boyfriend Mark comes with me"
    model.agent += [
        call("remember", key="note", value="Comes with boyfriend Mark", quote=said),
        say("Lovely. I will keep a seat for Mark."),
        say("Does Mark like the stalls? I can mark them."),
    ]
    me.say(said)
    me.tell("And the seats?")
    note = me.memory.facts().get()
    reply, _ = ask(me, model, "forget that about Mark", "Mark is gone.", fact_ids=[note.pk])
    me.end()
    me.say("Who comes with me?")

    assert reply.cards == [{"type": "memory", "action": "forgotten", "text": "Note"}]
    assert "Mark" not in me.export + model.sent()[-1].text
    assert "boyfriend" not in everything()
    assert "I can mark them." in me.export


def test_words_are_blanked_as_a_whole_phrase_and_the_memories_that_mention_them_are_listed(
    me, model
):
    note = me.set("note", "Met the Blue Door Company once")
    me.tell("The Blue Door Company was rude. The door was blue.")
    _, result = ask(me, model, "Forget that I met them", words="blue door company")

    assert transcript()[0] == "The […] was rude. The door was blue."
    assert note.line in result["content"]
    assert me.notes == [note.value]


@pytest.mark.parametrize("arguments", [{"words": "Timbuktu"}, {"fact_ids": [10**9]}, {}])
def test_nothing_matched_is_an_error(me, model, arguments):
    reply, result = ask(me, model, "Forget what I said of Timbuktu", **arguments)
    assert (result["is_error"], reply.cards) == (True, [])
    assert transcript()[0] == "Forget what I said of Timbuktu"


@pytest.mark.parametrize(
    "text",
    [
        "Where is the bag drop?",
        "Don't forget my aisle seat",
        "I forgot which seat I like",
        "Не забудь про место у прохода",
        "Я забыл, где сижу",
        "delete my account",
        "Удалите мой заказ",
    ],
)
def test_only_a_request_to_forget_unlocks_the_tool(me, model, text):
    seat, old = me.set("seat", "aisle"), me.set("name", "Vera")
    ask(me, model, "Forget my name", "Done. Anything else?", fact_ids=[old.pk])
    reply, result = ask(me, model, text, fact_ids=[seat.pk], words=text.split()[-1])

    assert (result["is_error"], reply.cards, me.facts) == (True, [], {"seat": "aisle"})
    assert text in transcript()


def test_a_yes_to_the_agents_question_completes_the_request(me, model):
    seat = me.set("seat", "aisle")
    model.agent.append(say("Do you mean the aisle seat?"))
    me.say("Forget the seat thing")
    ask(me, model, "yes", fact_ids=[seat.pk])
    assert me.facts == {}


@pytest.mark.parametrize(("choice", "left"), [("forget", []), ("keep", ["King Lear"])])
@pytest.mark.parametrize(
    ("text", "arguments"),
    [("Forget about King Lear", {}), ("Remove King Lear", {}), ("Forget that play", {"ask": True})],
)
def test_what_is_not_plain_waits_for_the_clients_press(me, model, text, arguments, choice, left):
    play = me.set("liked_play", "King Lear")
    me.conversation = me.memory.start()
    me.conversation.state = {"night": "Friday"}
    me.conversation.save()
    reply, result = ask(me, model, text, "Which?", fact_ids=[play.pk], **arguments)
    assert "Nothing is forgotten yet" in result["content"]
    assert me.facts

    [card] = reply.cards
    for _press in range(2):
        me.memory.answer(reply, card["id"], choice)
    assert list(me.facts.values()) == left
    assert ("King Lear" in me.export) == bool(left)
    assert [each["action"] for each in reply.cards] == ["kept" if left else "forgotten"]


def test_a_stored_prompt_loses_the_fact_and_what_recall_returned(me, model, everything):
    said = "I collect porcelain owls"
    message = me.memory.add([{"role": "user", "text": said}], extract=False).messages.get()
    note = me.memory.remember("note", "Keeps ceramic birds", source=Source.said(message, said))
    model.agent.append(Reply(calls=[("recall", {"query": "hobby"})]))
    me.tell("Do I collect anything?", "And what else?")
    assert "ceramic" in everything()

    me.memory.forget(note)
    assert not [word for word in ("ceramic", "porcelain") if word in everything()]


def test_the_request_to_forget_may_give_the_next_value(me, model):
    old, said = me.set("home_city", "Perm"), "Forget that I live in Perm, I moved to Sochi"
    new = {"key": "home_city", "value": "Sochi", "quote": "I moved to Sochi"}
    model.agent.append(Reply(calls=[("forget", {"fact_ids": [old.pk]}), ("remember", new)]))
    me.tell(said)

    assert me.facts == {"home_city": "Sochi"}
    assert transcript()[0] == "Forget […], I moved to Sochi"


@pytest.mark.parametrize(
    "odd", ["海" * 900, "a & b | !c <-> 'd':*", "🏖", "50% \\n (x", "İß Łódź ǅ"]
)
def test_any_text_can_be_forgotten(me, odd):
    me.memory.choose(health_consent=True)
    message = me.memory.add([{"role": "user", "text": odd}], extract=False).messages.get()
    me.memory.forget(me.memory.remember_episode(odd, source=Source.said(message, odd)))
    me.memory.forget(me.set("home_city", odd[:100].title()))
    assert (me.episodes, me.facts, transcript()) == ([], {}, ["[…]"])
