"""The interface that every supplier stands behind."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import AwareDatetime

from travel.reference.money import Money
from travel.suppliers.offers import Filters, FlightOffer, HotelOffer, Offer, Value
from travel.suppliers.text import Line

O = TypeVar("O", HotelOffer, FlightOffer)  # noqa: E741


class SupplierError(Exception):
    """Its class says what became of the request. Its text is for staff, never for clients."""


class Refused(SupplierError):
    """Nothing was done, and asking again will not help."""


class Gone(Refused):
    """The offer or quote has sold out, expired or changed its price."""


class Busy(SupplierError):
    """Nothing was done; ask again later."""

    def __init__(self, message: str, wait: float = 5) -> None:
        super().__init__(message)
        self.wait = wait


class Uncertain(SupplierError):
    """It may have been done. Look before doing anything else."""


class Passport(Value):
    number: str
    country: str
    expires_on: date


class Passenger(Value):
    given_name: str
    family_name: str
    born_on: date
    gender: Literal["m", "f", ""] = ""
    passport: Passport | None = None

    def age_on(self, day: date) -> int:
        before_birthday = (day.month, day.day) < (self.born_on.month, self.born_on.day)
        return day.year - self.born_on.year - before_birthday


class Purchase(Value):
    key: str  # The same on every attempt at one purchase, so that its order can be found.
    passengers: tuple[Passenger, ...]
    email: str
    phone: str


class Order(Value, Generic[O]):
    id: str
    reference: Line  # What the client quotes at the desk.
    offer: O  # As bought: its total is all that the order has cost.
    warning: str = ""  # Something about it that staff should check.
    hotel_code: Line = ""  # The hotel's own number for it, which often comes days later.

    def charged(self, price: Money) -> Self:
        """The client pays what they agreed to. Staff are told of any other price."""
        if price == self.offer.total:
            return self
        return self.warned(f"The supplier charged {price.amount} {price.currency}.")

    def warned(self, warning: str) -> Self:
        return self.but(warning=f"{self.warning} {warning}".strip())


class RefundQuote(Value):
    ref: str = ""
    refund: Money  # In cash: vouchers and airline credits do not count.
    estimate: bool = False
    expires_at: AwareDatetime | None = None


class ChangeQuote(Value, Generic[O]):
    ref: str = ""
    offer: O  # As it would be afterwards, with the difference and the fee in its total.
    fee: Money
    expires_at: AwareDatetime | None = None


class Picture(Value):
    content: bytes
    media_type: str


class Supplier(ABC, Generic[O]):
    """Three calls move money: `book`, `change` and `cancel`.

    Each has a `find_…` twin that only reads, and returns what the call would have returned if it
    took effect. That is how a lost reply is made good.
    """

    name: ClassVar[str]
    # The calls that take effect once, however often they are sent with the same arguments.
    repeatable: ClassVar[frozenset[str]]
    # Whether an order spends the agency's real money.
    live: bool
    # Whether a search that nobody asked for costs nothing. Most suppliers charge for too many.
    free_to_search: ClassVar[bool] = False

    @abstractmethod
    def search(self, query: Any) -> list[O]: ...

    @abstractmethod
    def reprice(self, offer: O) -> O:
        """The offer as it stands now, ready to book."""

    @abstractmethod
    def book(self, offer: O, purchase: Purchase) -> Order[O]: ...

    @abstractmethod
    def find_booking(self, offer: O, purchase: Purchase) -> Order[O] | None: ...

    @abstractmethod
    def quote_change(self, order: Order[O], start: date, end: date | None) -> ChangeQuote[O]: ...

    @abstractmethod
    def change(self, order: Order[O], quote: ChangeQuote[O], purchase: Purchase) -> Order[O]: ...

    @abstractmethod
    def find_change(
        self, order: Order[O], quote: ChangeQuote[O], purchase: Purchase
    ) -> Order[O] | None: ...

    @abstractmethod
    def quote_refund(self, order: Order[O]) -> RefundQuote: ...

    @abstractmethod
    def cancel(self, order: Order[O], quote: RefundQuote) -> Money:
        """Returns the cash that came back."""

    @abstractmethod
    def find_cancellation(self, order: Order[O], quote: RefundQuote) -> Money | None: ...

    def search_for(self, query: Any, filters: Filters) -> list[O]:
        """A search narrowed by those of the filters that this supplier takes."""
        return self.search(query)

    def change_options(self, order: Order[O], start: date, end: date | None) -> list[O]:
        """What the order could become on those dates, if this supplier gives a choice."""
        return []

    def quote_option(self, order: Order[O], option: O) -> ChangeQuote[O]:
        """The quote for one of `change_options`."""
        return self.quote_change(order, option.query.start, option.query.end)

    def find_hotel_code(self, order: Order[O]) -> str:
        """The order's `hotel_code`, if the hotel has given one by now."""
        return ""

    def photo(self, offer: O) -> Picture | None:
        return None

    def catalogue(self) -> list[str]:
        """The names of all that it sells, if they are few enough to list."""
        return []

    def explain_nothing_found(self, query: Any) -> str:
        """Why a search came back empty, for the client, if the supplier can tell."""
        return ""

    def ping(self) -> None:
        """One cheap read, which raises `SupplierError` if the key or the address is wrong."""

    def search_again(self, offer: O) -> O | None:
        """The same room or flights from a new search, once an offer is gone."""
        same = [found for found in self.search(offer.query) if found.identity == offer.identity]
        return min(same, key=lambda found: found.total.amount, default=None)


def refund_by_terms(offer: Offer, moment: AwareDatetime) -> Money:
    """What the offer's own terms give back at that moment."""
    nothing = offer.total * 0
    if offer.refund.allowed is False:
        return nothing
    if offer.refund.penalties is None:
        raise Refused("The refund terms are unknown.")
    penalty = offer.refund.penalty_at(moment)
    if penalty and penalty.fee.currency != offer.total.currency:
        raise Refused("The cancellation fee is in another currency than the price.")
    return max(nothing, offer.total - penalty.fee) if penalty else offer.total
