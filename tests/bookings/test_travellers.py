"""Travellers' names at checkout, and their passports and ages when the dates move."""

import pytest

from tests.bookings.desk import MAY_8, MAY_10, NEXT_YEAR
from tests.bookings.shop import ANNA, CONTACT
from travel.bookings.forms import NameField
from travel.bookings.models import Booking
from travel.bookings.spelling import as_in_passport

PASSPORT = {"passport_number": "751234567", "passport_country": "RU"}


@pytest.mark.parametrize(
    ("name", "proposal"),
    [
        ("Ștefan Țiriac", "Stefan Tiriac"),
        ("Thị Nguyễn", "Thi Nguyen"),
        ("Đặng", "Dang"),
        ("Doe, Jr.", "Doe Jr"),
        ("Sæther", "Saether"),
        ("SÆTHER", "SAETHER"),
        ("Þórðardóttir", "Thordardottir"),
        ("Ĳsbrand Cœur", "IJsbrand Coeur"),
        ("Юлия Щербачёва", "Iuliia Shcherbacheva"),
        ("Андрей", "Andrei"),
    ],
)
def test_a_name_that_an_airline_refuses_gets_the_passports_spelling(shop, duffel, name, proposal):
    def send(name):
        person = ANNA | {"family_name": name, "gender": "f"}
        return shop.post("", offer_id=offer_id, travellers=[person], **CONTACT)

    offer_id = shop.offer("flight")["offer_id"]
    assert f"“{proposal}”" in send(name).json()["detail"]
    assert shop.confirm(Booking.objects.get(pk=send(proposal).json()["id"])).status == "confirmed"


@pytest.mark.parametrize("name", ["Müller", "O'Brien-Łukasz", "José María", "Li"])
def test_a_name_that_an_airline_takes_is_left_alone(name):
    assert NameField().clean(name) == name


@pytest.mark.parametrize("name", ["李", "R2D2", "-", "...", "ь"])
def test_no_spelling_is_made_up(name):
    assert as_in_passport(name) is None


def test_the_page_fills_in_the_proposal_and_books_nothing_until_it_is_sent(shop, client):
    booking = shop.draft()
    client.force_login(shop.client)
    form = {f"0-{name}": value for name, value in (ANNA | {"family_name": "Sæther"}).items()}
    page = client.post(f"/trips/{booking.pk}/confirm/", form | CONTACT).text
    assert 'value="Saether"' in page and "check it against the passport" in page
    assert shop.read(booking)["status"] == "draft"


def book(shop, offer, *people):
    travellers = [person | {"gender": "f"} for person in people]
    draft = shop.post("", offer_id=offer["offer_id"], travellers=travellers, **CONTACT).json()
    return shop.confirm(Booking.objects.get(pk=draft["id"]))


@pytest.mark.parametrize("supplier", ["demo flight", "duffel flight", "liteapi hotel"])
def test_a_change_past_a_passports_expiry_goes_to_staff(shop, request, supplier):
    name, kind = supplier.split()
    if name != "demo":
        request.getfixturevalue(name)
    passport = PASSPORT | {"passport_expires_on": f"{NEXT_YEAR}-05-12"}
    booking = book(shop, shop.offer(kind), ANNA | passport)
    refusal = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_10))
    assert refusal.status_code == 422 and "passport expires" in refusal.json()["detail"]
    booking.refresh_from_db()
    assert "passport" in booking.attention and not booking.quotes.exists()
    within = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_8), end=str(MAY_10))
    assert within.status_code == 200


@pytest.mark.parametrize(("age", "cause"), [(1, "need a seat"), (11, "another fare"), (7, None)])
def test_a_change_past_a_birthday_is_refused_if_the_fare_differs(shop, duffel, age, cause):
    offer = shop.desk.flights(origin="Moscow", adults=1, children_ages=[age]).cards[0]
    child = ANNA | {"given_name": "Mila", "born_on": f"{NEXT_YEAR - age - 1}-05-12"}
    booking = book(shop, offer, ANNA, child)
    answer = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_10))
    assert answer.status_code == (422 if cause else 200)
    assert not cause or cause in answer.json()["detail"]
