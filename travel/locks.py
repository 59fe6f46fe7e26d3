from django.contrib.auth.models import User


def lock_client(client_id: int) -> bool:
    """Serialise one client's turns, orders and hand-offs, until the transaction ends.

    Take it before calling `Memory`, which has a lock of its own. Returns whether the client exists.
    """
    return bool(User.objects.select_for_update(no_key=True).filter(pk=client_id).values("pk"))
