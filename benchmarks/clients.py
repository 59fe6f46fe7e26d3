"""How the time of staff's search grows with the number of clients.

The whole page is timed. Each client has a name, four facts and eight messages, drawn from short
lists so that a common word is as common at either size. One client in each size has a rare word.
"""

import copy
import random
import statistics
import time

from benchmarks.installation import installation

SIZES, RUNS = (1000, 10_000), 15
FIRST = ["Анна", "Ирина", "Пётр", "Олег", "Мария", "John", "Emma", "Liam", "Olivia", "Noah"]
LAST = ["Орлов", "Белов", "Зайцев", "Smith", "Jones", "Brown", "Кузнецов", "Taylor", "Волков"]
CITIES = ["Барселона", "Lisbon", "Прага", "Madrid", "Стамбул", "Vienna", "Тбилиси", "Athens"]
FACTS = {
    "home_city": ["Москва", "Moscow", "London", "Казань", "Berlin"],
    "diet": ["vegan", "halal", "none", "none", "none"],
    "seat": ["aisle", "window"],
    "quiet": [True, False],
}
SAID = [
    "Any good places in {}? We have about 150 euros a night.",
    "Хочу в {} на неделю, с завтраком и поближе к центру.",
    "What would a later flight to {} cost, with a bag?",
    "Спасибо, {} подходит, берём этот отель.",
]
QUERIES = {
    "a rare word": {"q": "porcelain owls"},
    "a name": {"q": "Ирина Орлова"},
    "an address": {"q": "client777@example.com"},
    "a city that most have named": {"q": "Барселона"},
    "two facts, typed": {"q": "vegan Moscow"},
    "two facts, as filters": {"diet": "vegan", "home_city": "Moscow"},
}

with installation(WAYMARK_LOCAL="1"):
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client

    from memory import Memory, directory
    from memory.models import Conversation, Entry, Fact, Message, Profile, Statement

    def again(row, **changes):
        twin = copy.copy(row)
        twin.pk = None
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin

    def patterns(count: int) -> list[dict]:
        """Clients made the ordinary way. The rest are copies, which saves an hour of encoding."""
        made = []
        for number in range(count):
            memory = Memory(user := User.objects.create_user(f"pattern{number}"))
            for key, values in FACTS.items():
                memory.remember(key, chance.choice(values))
            lines = [chance.choice(SAID).format(chance.choice(CITIES)) for _ in range(8)]
            memory.add([{"role": "user", "text": line} for line in lines], extract=False)
            models = (Conversation, Message, Statement, Fact, Entry)
            made.append({model: list(model.objects.filter(client=user)) for model in models})
        return made

    def add_client(number: int, pattern: dict) -> None:
        names = {"first_name": chance.choice(FIRST), "last_name": chance.choice(LAST)}
        [user] = User.objects.bulk_create(
            [User(username=f"client{number}", email=f"client{number}@example.com", **names)]
        )
        Profile.objects.create(client=user)
        directory.index_name(user)
        new: dict = {}

        def copies(model, **links):
            rows = [
                again(
                    row,
                    client_id=user.pk,
                    **{name: new[to].get(getattr(row, name)) for name, to in links.items()},
                )
                for row in pattern[model]
            ]
            model.objects.bulk_create(rows)
            new[model] = {old.pk: row.pk for old, row in zip(pattern[model], rows, strict=True)}

        copies(Conversation)
        copies(Message, conversation_id=Conversation)
        copies(Statement)
        copies(Fact, source_id=Statement)
        copies(Entry, message_id=Message, fact_id=Fact)

    def timed(query: dict) -> tuple[float, int]:
        seconds = []
        for _ in range(RUNS):
            started = time.perf_counter()
            page = staff.get("/admin/memory/profile/", query, headers={"host": "127.0.0.1"})
            seconds.append(time.perf_counter() - started)
        return 1000 * statistics.median(seconds), page.context_data["cl"].result_count

    chance, staff = random.Random(1), Client()
    staff.force_login(User.objects.create_superuser("staff"))
    made, results = patterns(100), {}
    owls = [{"role": "user", "text": "I collect porcelain owls"}]
    Memory(User.objects.get(username="pattern0")).add(owls, extract=False)
    for size in SIZES:
        for number in range(User.objects.count() - 1, size):
            add_client(number, made[number % len(made)])
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
        results[size] = {name: timed(query) for name, query in QUERIES.items()}
    for name in QUERIES:
        (small, few), (large, many) = (results[size][name] for size in SIZES)
        print(f"{name:28} {small:4.0f} ms ({few}), {large:4.0f} ms ({many}): ×{large / small:.1f}")
