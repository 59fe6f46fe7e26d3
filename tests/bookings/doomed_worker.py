"""Reads "OPERATION STEP" lines, and for each forks a worker that is killed at that step.

A step is the moment before each database write, before and after each call to a supplier, and
between the last commit and telling the client. It prints how each worker ended.
"""

import json
import os
import signal
import sys
from itertools import count

import django
from django.conf import settings
from django.db import connection, transaction
from django.utils import translation


def work(operation_id, fatal_step):
    steps = count(1)

    def step():
        if next(steps) == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    def write(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE")):
            step()
        return execute(sql, *arguments)

    def call(*arguments, send=http.send, **options):
        step()
        reply = send(*arguments, **options)
        step()
        return reply

    http.send = call
    notices.done = lambda *news: transaction.on_commit(step)
    with connection.execute_wrapper(write):
        tasks.advance(operation_id)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for name, value in json.loads(sys.argv[1]).items():
        setattr(settings, name, value)

    from travel.bookings import notices, tasks
    from travel.reference import places
    from travel.suppliers import http

    # Loaded once here, and not in each worker.
    places.by_code("BCN")
    http._client()
    translation.activate("en")
    for line in sys.stdin:
        operation_id, fatal_step = line.split()
        if (pid := os.fork()) == 0:
            work(operation_id, int(fatal_step))
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
