from threading import Event

from travel.operations.pool import TwoLanes


def test_a_backlog_of_background_jobs_does_not_hold_up_a_turn():
    pool, release, answered = TwoLanes(limit=1), Event(), Event()
    pool.start()

    def submit(queue, job):
        request = {"delivery_info": {"routing_key": queue}}
        pool.apply_async(lambda *args: job(), args=("task", "id", request), callback=bool)

    for _ in range(10):
        submit("background", release.wait)
    submit("turns", answered.set)
    try:
        assert answered.wait(30)
    finally:
        release.set()
        pool.stop()
