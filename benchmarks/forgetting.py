"""How the time to forget one memory grows with the history around it."""

import random
import statistics
import time

from benchmarks.installation import installation

SIZES, RUNS, TURNS_A_CONVERSATION = (1000, 10_000), 9, 10
CITIES = ["Рим", "Lisbon", "Прага", "Madrid", "Стамбул", "Vienna", "Тбилиси", "Athens"]
HOMES = ["Kazan", "Samara", "Perm", "Omsk", "Ufa", "Tomsk", "Tver", "Tula", "Kursk"]
ASKED = [
    "Any vegan places in {}? We have about 150 euros a night.",
    "Хочу в {} на неделю, с завтраком и поближе к центру.",
    "What would a later flight to {} cost, with a bag?",
]

with installation():
    from django.contrib.auth.models import User
    from django.db import connection

    from memory import Memory, Source, recall
    from memory.models import Explanation, Message

    def history(size: int) -> Memory:
        """Every reply has cards and a stored prompt, and every conversation leaves an episode."""
        memory, chance = Memory(User.objects.create_user(f"client-{size}")), random.Random(size)
        memory.choose(health_consent=True)
        quiet = memory.remember("quiet", True)
        for _ in range(size // TURNS_A_CONVERSATION // 2):
            conversation, city = memory.start(), chance.choice(CITIES)
            conversation.summary = f"Looked at hotels in {city}."
            conversation.save()
            card = {
                "type": "hotel",
                "city": city,
                "reasons": [{"text": "Quiet", "fact_id": quiet.pk}],
            }
            turn = [
                {"role": "user", "text": chance.choice(ASKED).format(city)},
                {"role": "assistant", "text": f"Here are four in {city}.", "cards": [card] * 4},
            ]
            messages = Message.objects.bulk_create(
                Message(conversation=conversation, client=memory.user, **fields)
                for fields in turn * TURNS_A_CONVERSATION
            )
            item = {"fact_id": None, "message_id": None, "left_out": "", "text": turn[0]["text"]}
            sections = [{"name": "window", "personal": True, "items": [item] * 8}]
            Explanation.objects.bulk_create(
                Explanation(reply=reply, client=memory.user, sections=sections)
                for reply in messages[1::2]
            )
            memory.remember_episode(f"Went to {city}.", source=Source.said(messages[0], city))
            recall.index(messages)
        return memory

    def timed(memory: Memory, key: str, value: str, said: str) -> float:
        lines = [{"role": "user", "text": said}, {"role": "assistant", "text": f"Noted: {value}."}]
        message = memory.add(lines, extract=False).messages.earliest("pk")
        fact = memory.remember(key, value, source=Source.said(message, said))
        started = time.perf_counter()
        memory.forget(fact)
        seconds = time.perf_counter() - started
        assert not message.conversation.messages.filter(text__contains=value).exists()
        return seconds * 1000

    clients = [history(size) for size in SIZES]
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    print(f"Medians of {RUNS}, at {SIZES[0]:,} and at {SIZES[1]:,} messages")
    for name, key, values, sentence in [
        ("A name", "home_city", HOMES, "I live in {}"),
        ("A common value", "diet", ["vegan"] * RUNS, "I am {}"),
        ("A note", "note", [f"Collects owls from {home}" for home in HOMES], "{}, note that"),
    ]:
        runs = [
            [timed(each, key, value, sentence.format(value)) for each in clients]
            for value in values
        ]
        small, large = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:15} {small:.0f} ms, then {large:.0f} ms: {large / small:.2f}×")
