from typing import Any

from django.dispatch import receiver

from memory.signals import erased
from travel.bookings.models import Search, Traveller


@receiver(erased)
def keep_only_bookings(client_id: int, **kwargs: Any) -> None:
    Search.objects.filter(client_id=client_id).delete()
    Traveller.objects.filter(client_id=client_id).delete()
