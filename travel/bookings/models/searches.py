"""What was offered to whom. A client can book only what is listed here as shown to them."""

import uuid
from functools import cached_property

from django.contrib.auth.models import User
from django.db import models

from memory.models import Conversation
from travel.suppliers.offers import Offer, load_offer


class Search(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    client = models.ForeignKey(User, models.CASCADE, related_name="searches")
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="searches")
    created_at = models.DateTimeField(auto_now_add=True)
    budget = models.JSONField(null=True, editable=False)  # See `Booking.budget`.

    def __str__(self) -> str:
        return f"Search {self.pk}"


class Listing(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)  # A card's `offer_id`.
    search = models.ForeignKey(Search, models.CASCADE, related_name="listings")
    details = models.JSONField()
    rank = models.PositiveSmallIntegerField()
    fits = models.BooleanField()
    in_reply = models.BooleanField()  # The others wait behind "Show more".
    shown = models.BooleanField()

    class Meta:
        ordering = ["rank"]

    def __str__(self) -> str:
        return f"Offer {self.pk}"

    @cached_property
    def offer(self) -> Offer:
        return load_offer(self.details)
