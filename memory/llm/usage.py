"""What the model costs, and the daily caps on it."""

from decimal import Decimal

from django.db.models import Q, Sum
from django.utils import timezone

from memory.conf import ModelSpec, options
from memory.models import ModelCall


def spec(model: str) -> ModelSpec:
    known = options().MODELS
    return known[max((prefix for prefix in known if model.startswith(prefix)), key=len)]


def has_price(model: str) -> bool:
    return any(prefix and model.startswith(prefix) for prefix in options().MODELS)


def cost(call: ModelCall) -> Decimal:
    price = spec(call.model)
    uncached = call.input_tokens - call.cache_read_tokens - call.cache_write_tokens
    return (
        uncached * Decimal(price.input)
        + call.cache_read_tokens * Decimal(price.cache_read)
        + call.cache_write_tokens * Decimal(price.cache_write)
        + call.output_tokens * Decimal(price.output)
    ) / 1_000_000


def over_cap(client_id: int | None) -> bool:
    client_cap, site_cap = options().CLIENT_DAILY_USD, options().SITE_DAILY_USD
    if not client_cap:
        return False
    midnight = timezone.localtime(timezone=timezone.get_default_timezone()).replace(
        hour=0, minute=0, second=0, microsecond=0
    )
    spent = ModelCall.objects.filter(at__gte=midnight).aggregate(
        by_site=Sum("cost", default=0),
        by_client=Sum("cost", filter=Q(client_id=client_id), default=0),
    )
    return (client_id is not None and spent["by_client"] >= client_cap) or (
        0 < site_cap <= spent["by_site"]
    )
