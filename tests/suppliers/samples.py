from datetime import date
from uuid import uuid4

from tests.bookings.desk import MAY_1, MAY_8, NEXT_YEAR
from travel.suppliers.base import Passenger, Purchase
from travel.suppliers.offers import FlightQuery, HotelQuery, Party

FAMILY = Party(adults=3, children_ages=(1, 8))
STAY = HotelQuery(destination="BCN", start=MAY_1, end=MAY_8, party=FAMILY)
FLIGHT = FlightQuery(origin="LON", destination="BCN", start=MAY_1, end=MAY_8, party=FAMILY)


def purchase():
    ages = {"Ann": 40, "Baby": 1, "Bob": 42, "Kid": 8, "Gran": 70}
    people = [
        Passenger(
            given_name=name, family_name="Lee", born_on=date(NEXT_YEAR - age, 1, 1), gender="f"
        )
        for name, age in ages.items()
    ]
    return Purchase(
        key=str(uuid4()), passengers=people, email="a@example.com", phone="+442079460000"
    )
