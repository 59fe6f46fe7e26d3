from ninja import Field, Schema
from ninja.pagination import LimitOffsetPagination

LARGEST = 10**9


class Pagination(LimitOffsetPagination):
    """Ninja's own, but it refuses a number that would overflow in PostgreSQL."""

    class Input(Schema):
        limit: int = Field(100, ge=1, le=LARGEST)
        offset: int = Field(0, ge=0, le=LARGEST)
