"""The format of `scenarios.yaml`."""

from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, model_validator

from memory.files import decode
from travel.bookings.search.changes import Trip
from travel.suppliers.features import FEATURES

SHIPPED = Path(__file__).with_name("scenarios.yaml")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")  # A misspelt expectation must not pass unchecked.


class Expected(Strict):
    """What must be true at the end. Replies and cards are those of the last conversation."""

    facts: dict[str, Any] = {}  # "diet" or "wife.seat": a value it has, or null for none at all.
    says: list[str] = []  # Regular expressions that the last reply matches.
    never_says: list[str] = []
    hotels: dict[str, Any] = {}  # Fields of every hotel card, of which there is at least one.
    hotel_total_at_most: float | None = None
    never_offered: list[str] = []
    flights_from: list[str] = []  # Airports, one of which every flight card starts at.
    has: dict[str, bool] = {}  # Features of every offer to whose kind they belong.
    guests: dict[str, Any] = {}  # Fields of every offer's party.
    leaves_between: tuple[int, int] | None = None  # The hours at which every flight leaves.
    trip: dict[str, Any] = {}  # Fields of the trip, as the API gives it.
    legs: list[str] = []  # Each with an offer: "flight LIS" or "hotel OPO".
    total_at_most: float | None = None  # The last one shown, in the offers' currency.
    cards: list[str] = []  # Types that the last reply has.
    nowhere: list[str] = []  # Regular expressions that nothing stored about the client matches.
    bookings: list[str] = []  # The status of each booking that is more than a draft.

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        unknown = (self.has.keys() - FEATURES) | (self.trip.keys() - {*Trip.model_fields, "legs"})
        if unknown:
            raise ValueError(f"no such feature or field of a trip: {', '.join(sorted(unknown))}")
        return self


class Scenario(Strict):
    name: str
    kind: Literal[
        "remembering", "updating", "forgetting", "not knowing", "refunds", "planted", "planning"
    ]
    conversations: list[list[str]]
    books: str = ""  # A hotel that the client books by its buttons, after the first conversation.
    planted: str = ""  # Text that the supplier adds to every hotel's name.
    expect: Expected


def load(path: Path = SHIPPED) -> list[Scenario]:
    return TypeAdapter(list[Scenario]).validate_python(yaml.safe_load(decode(path.read_bytes())))
