from django.contrib.auth.models import User
from django.db import models

from travel.bookings.models.fields import EncryptedJSONField
from travel.suppliers.base import Passenger


class Traveller(models.Model):
    """Someone a client has booked for, saved to fill in the next form."""

    client = models.ForeignKey(User, models.CASCADE, related_name="travellers")
    details = EncryptedJSONField()
    used_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-used_at"]

    def __str__(self) -> str:
        return f"{self.passenger.given_name} {self.passenger.family_name}"

    @property
    def passenger(self) -> Passenger:
        return Passenger.model_validate(self.details)
