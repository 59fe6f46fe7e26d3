"""A client who books through the API, and the passing of time."""

from datetime import timedelta

import time_machine
from django.utils import timezone

from travel.bookings import tasks
from travel.bookings.models import Booking

ANNA = {"given_name": "Anna", "family_name": "Petrova", "born_on": "1990-04-12"}
CONTACT = {"email": "anna@example.com", "phone": "+7 916 123-45-67"}


class Shop:
    def __init__(self, desk, api):
        self.desk, self.api, self.client = desk, api, desk.client

    def post(self, path, **body):
        return self.api.post(f"/api/v1/bookings{path}", body, "application/json")

    def read(self, booking):
        return self.api.get(f"/api/v1/bookings/{booking.pk}").json()

    def offer(self, kind):
        if kind == "flight":
            return self.desk.flights(origin="Moscow").cards[0]
        return self.desk.hotels().cards[0]

    def draft(self, kind="hotel"):
        offer_id, travellers = self.offer(kind)["offer_id"], [ANNA | {"gender": "f"}]
        response = self.post("", offer_id=offer_id, travellers=travellers, **CONTACT)
        assert response.status_code == 201, response.text
        return Booking.objects.get(pk=response.json()["id"])

    def book(self, kind="hotel"):
        return self.confirm(self.draft(kind))

    def confirm(self, booking):
        assert self.post(f"/{booking.pk}/confirm").status_code in (200, 202)
        booking.refresh_from_db()
        return booking

    def cancel(self, booking):
        quote = self.post(f"/{booking.pk}/refund-quote").json()
        assert self.post(f"/{booking.pk}/cancel", quote_id=quote["id"]).status_code in (200, 202)
        booking.refresh_from_db()
        return booking

    def owes(self):
        return sum(balance.amount for balance in self.client.ledger.balances())


def later(**delta):
    return time_machine.travel(timezone.now() + timedelta(**delta))


def sweep_after(*minutes):
    for passed in minutes:
        with later(minutes=passed):
            tasks.sweep()


def euros(amount):
    return {"amount": f"{amount:.2f}", "currency": "EUR"}
