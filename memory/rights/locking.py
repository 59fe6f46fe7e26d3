from memory import signals
from memory.models import Profile


def lock_to_delete(client_id: int) -> Profile:
    """Lock a client's memory for a change that reaches into the project's own rows.

    The project is told first, so that a lock of its own is always taken before this one.
    """
    signals.before_deleting.send(Profile, client_id=client_id)
    return Profile.objects.lock(client_id)
