from travel.celery import app


def test_a_broken_connection_closes_though_a_task_was_not_acknowledged(monkeypatch, tmp_path):
    """These are a worker's steps when Redis goes away. An error in them would end the worker."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    connection = app.connection_for_read()
    queue = connection.SimpleQueue("waiting")
    queue.put([1])
    assert queue.get(timeout=30).payload == [1]
    queue.channel.connection.client = None  # As `collect` leaves it, and with no socket to reuse.
    queue.channel._disconnect_pools()
    queue.channel.close()
    assert queue.channel.closed
