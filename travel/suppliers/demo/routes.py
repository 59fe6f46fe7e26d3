"""Which airline would plausibly fly between two places, directly or through its hub."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from travel.reference.airlines import by_code
from travel.reference.countries import SCHENGEN
from travel.reference.places import Place
from travel.reference.tables import rows
from travel.suppliers.offers import place_of

SHORTEST_FLIGHT_KM = 150
LOW_COST_RANGE_KM = 4000
LONGEST_FLIGHT_KM = 14000
CONNECTIONS = 3

EUROPE = SCHENGEN | {"CY", "GB", "IE"}
# No airline flies directly between a country on one side and a country on the other.
CLOSED_SKIES = ({"BY", "RU"}, EUROPE | {"AU", "CA", "JP", "KR", "ME", "SG", "UA", "US"})


@dataclass(frozen=True)
class Airline:
    code: str
    name: str
    russian: str
    hub: Place
    # A "network" airline sells connections. A "european" one is low-cost, and flies anywhere in
    # Europe; a "national" or "low-cost" one only flies directly, to or from its own country.
    model: str

    @property
    def low_cost(self) -> bool:
        return self.model in {"low-cost", "european"}

    def flies(self, origin: Place, destination: Place) -> bool:
        ends = {origin.country, destination.country}
        longest = LOW_COST_RANGE_KM if self.low_cost else LONGEST_FLIGHT_KM
        if not SHORTEST_FLIGHT_KM < origin.kilometres_to(destination) < longest:
            return False
        if all(ends & side for side in CLOSED_SKIES):
            return False
        if self.model == "european":
            return ends <= EUROPE
        from_hub = self.hub.code in {origin.code, destination.code}
        short = origin.kilometres_to(destination) < 2500
        return from_hub or (short and self.hub.country in ends and self.model != "national")


@dataclass(frozen=True)
class Route:
    airline: Airline
    stops: tuple[Place, ...]  # From the origin to the destination, each as one airport.

    @property
    def kilometres(self) -> float:
        return sum(here.kilometres_to(there) for here, there in pairwise(self.stops))


@cache
def airlines() -> list[Airline]:
    return [
        Airline(
            row["code"],
            by_code()[row["code"]]["name"],
            by_code()[row["code"]]["russian"],
            place_of(row["hub"]).through(row["hub"]),
            row["model"],
        )
        for row in rows(Path(__file__).with_name("airlines.csv"))
    ]


def routes(origin: Place, destination: Place) -> list[Route]:
    """Every direct route, and the connections that stray least from the way."""
    if origin.kilometres_to(destination) <= SHORTEST_FLIGHT_KM:
        return []
    direct, connecting = [], []
    for airline in airlines():
        start, end, hub = _airport(origin, airline), _airport(destination, airline), airline.hub
        if airline.flies(start, end):
            direct.append(Route(airline, (start, end)))
        elif airline.model == "network" and airline.flies(start, hub) and airline.flies(hub, end):
            connecting.append(Route(airline, (start, hub, end)))
    connecting.sort(key=lambda route: route.kilometres)
    if direct:
        connecting = [r for r in connecting if r.kilometres < 1.5 * direct[0].kilometres]
    return direct + connecting[:CONNECTIONS]


def _airport(place: Place, airline: Airline) -> Place:
    hub = airline.hub.iata
    return place.through(hub if hub in place.airports else place.airports[0])
