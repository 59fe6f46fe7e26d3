from django.contrib.auth.models import User
from django.http import QueryDict

from travel.bookings import drafts
from travel.bookings.forms import ContactForm, TravellerForm
from travel.bookings.models import Booking
from travel.suppliers.base import Passenger


class Checkout:
    """The forms of a draft, filled in from the travellers that the client has saved."""

    def __init__(self, booking: Booking, client: User, data: QueryDict | None = None) -> None:
        self.booking = booking
        ids, offer = f"{booking.pk}-%s", booking.offer
        self.travellers = [
            TravellerForm(
                data,
                offer=offer,
                prefix=str(index),
                auto_id=ids,
                initial=TravellerForm.initial_for(passenger) if passenger else None,
            )
            for index, passenger in enumerate(_likely_travellers(booking, client))
        ]
        last = booking if booking.phone else client.bookings.exclude(phone="").first()
        contact = {"email": last.email, "phone": last.phone} if last else {"email": client.email}
        self.contact = ContactForm(data, initial=contact, auto_id=ids, label_suffix="")

    def is_valid(self) -> bool:
        """The first field in error takes the focus: the button is a long way below it."""
        forms = [*self.travellers, self.contact]
        if wrong := next((field for form in forms for field in form if field.errors), None):
            wrong.field.widget.attrs["autofocus"] = True
            for traveller in self.travellers:
                traveller.propose_spellings()
        return all(form.is_valid() for form in forms)

    def save(self) -> None:
        passengers = [form.passenger() for form in self.travellers]
        drafts.set_travellers(self.booking, passengers, **self.contact.cleaned_data)


def _likely_travellers(booking: Booking, client: User) -> list[Passenger | None]:
    """One for each form: the adults who travelled last, and children of the searched ages."""
    if booking.passengers:
        return list(booking.passengers)
    offer = booking.offer
    saved = [traveller.passenger for traveller in client.travellers.all()]
    ages = [None] * offer.query.party.adults + [*offer.query.party.children_ages]
    likely: list[Passenger | None] = []
    for wanted in ages[: drafts.travellers_needed(offer)]:
        aged = (
            (person, person.age_on(booking.ends_on)) for person in saved if person not in likely
        )
        matches = (
            p for p, age in aged if age == wanted or (wanted is None and age >= drafts.ADULT_AGE)
        )
        likely.append(next(matches, None))
    return likely
