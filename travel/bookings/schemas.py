"""What the API says of bookings and quotes."""

from datetime import date, datetime
from decimal import Decimal
from uuid import UUID

from ninja import Field, Schema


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
    refunded: MoneyOut | None
    sample: bool = Field(validation_alias="offer.sample")
    waiting: str | None = Field(
        None,
        validation_alias="under_way.state",
        description="`held` or `stuck`: for staff. `queued` or `sent`: for the supplier.",
    )
    successor_id: UUID | None = Field(description="The new draft, if this offer expired.")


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
