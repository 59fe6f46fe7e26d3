"""What the API says of bookings and quotes."""

from datetime import date, datetime
from decimal import Decimal
from uuid import UUID

from ninja import Field, Schema

from travel.bookings import refunds
from travel.bookings.models import Booking


class MoneyOut(Schema):
    amount: Decimal
    currency: str


class BookingOut(Schema):
    id: UUID
    status: str
    kind: str = Field(validation_alias="offer.kind")
    title: str = Field(validation_alias="offer.title")
    starts_on: date
    ends_on: date
    total: MoneyOut
    reference: str
    hotel_code: str = Field("", description="The hotel's own confirmation code, once it gives one.")
    remarks: list[str] = Field([], validation_alias="offer.remarks")
    refunded: MoneyOut | None = Field(description="What the cancellation gave back.")
    refund_state: str | None = Field(
        None,
        description="`due`, `paid` out, `set_off` against the balance, or `nothing` came back.",
    )
    setback: str | None = Field(
        None,
        validation_alias="setback.action",
        description="`change` or `cancel`, if the last one did not go through.",
    )
    sample: bool = Field(validation_alias="offer.sample")
    waiting: str | None = Field(
        None,
        validation_alias="under_way.state",
        description="`held` or `stuck`: for staff. `queued` or `sent`: for the supplier.",
    )
    successor_id: UUID | None = Field(description="The new draft, if this offer expired.")

    @staticmethod
    def resolve_refund_state(booking: Booking) -> str | None:
        return refunds.state_of(booking)


class RefundQuoteOut(Schema):
    id: UUID
    refund: MoneyOut = Field(validation_alias="cancellation.refund")
    fee: MoneyOut
    estimate: bool = Field(validation_alias="cancellation.estimate")
    expires_at: datetime


class ChangeQuoteOut(Schema):
    id: UUID
    total: MoneyOut = Field(validation_alias="change.offer.total")
    fee: MoneyOut
    due: MoneyOut = Field(description="The fee plus the difference in price; may be negative.")
    expires_at: datetime
