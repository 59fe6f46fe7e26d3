from typing import Any

from ninja import Field, Schema
from ninja.pagination import LimitOffsetPagination

LONGEST_PAGE = 1000
LARGEST = 10**9  # More would overflow in PostgreSQL.


class Pagination(LimitOffsetPagination):
    """A number that is too large is not refused: it counts as the largest."""

    class Input(Schema):
        limit: int = Field(100, ge=1, description=f"At most {LONGEST_PAGE}; of conversations, 100.")
        offset: int = Field(0, ge=0)

    def __init__(self, *, longest: int = LONGEST_PAGE, **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest

    def paginate_queryset(self, queryset: Any, pagination: Any, *args: Any, **more: Any) -> Any:
        pagination.limit = min(pagination.limit, self.longest)
        pagination.offset = min(pagination.offset, LARGEST)
        return super().paginate_queryset(queryset, pagination, *args, **more)
