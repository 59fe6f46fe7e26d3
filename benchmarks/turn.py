"""The queries and the CPU time of a turn in one process, from the request to its indexing."""

import argparse
import cProfile
import pstats
import re
import time
import traceback
from collections import Counter

from benchmarks.installation import installation
from benchmarks.retrieval.report import table
from benchmarks.traffic import model

parser = argparse.ArgumentParser(prog="./run bench turn", description=__doc__)
parser.add_argument("--turns", type=int, default=120)
parser.add_argument("--profile", metavar="FILE", help="write a profile, and list the queries")
given = parser.parse_args()


def _callers() -> str:
    frames = (frame.f_code for frame, _line in traceback.walk_stack(None))
    ours = [code for code in frames if re.search(r"/(memory|travel)/", code.co_filename)]
    return " < ".join(code.co_qualname for code in ours[:4])


with model.standin(wait=0) as standin, installation(WAYMARK_DEMO="1", WAYMARK_RATE_LIMIT="0"):
    from django.conf import settings
    from django.db import connection

    from benchmarks.traffic.clients import CONVERSATION, Client
    from travel.agent import reply
    from travel.celery import app
    from travel.chat import turns
    from travel.reference import starter

    settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = standin.key, standin.url
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    starter.load()
    reply.warm()
    clients = [Client(number, []) for number in range(4)]
    queries, waits = Counter[str](), Counter[str]()

    def play(count: int) -> None:
        for client in clients:
            for step in range(count // len(clients)):
                if step % CONVERSATION == 0:
                    conversation = turns.start_conversation(client.user)
                client.step = step
                turns.submit(conversation, client.next_text())

    def note(execute, sql, *rest):
        queries[site := _callers() if given.profile else ""] += 1
        started = time.perf_counter()
        try:
            return execute(sql, *rest)
        finally:
            waits[site] += 1000 * (time.perf_counter() - started) / given.turns

    play(24)
    profile, started = cProfile.Profile(time.thread_time), time.thread_time()
    with connection.execute_wrapper(note):
        profile.runcall(play, given.turns) if given.profile else play(given.turns)
    seconds = time.thread_time() - started

if given.profile:
    pstats.Stats(profile).dump_stats(given.profile)
    rows = ([queries[site] / given.turns, ms, site] for site, ms in waits.most_common())
    table(["In a turn", "ms", "Queries from"], *rows)
figures = [round(queries.total() / given.turns), round(1000 * seconds / given.turns)]
table(["Queries", "Python's CPU, ms"], figures)
