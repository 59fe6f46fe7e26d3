"""Django's Redis cache, for a Redis that may be down.

The sign-in limits and the suppliers' notes live here. Neither is worth an error page.
"""

from contextlib import suppress
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError


class ForgivingCache(RedisCache):
    """While Redis is down it acts as a cache that is always empty."""

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with suppress(RedisError):
            return super().get(key, default, version)
        return default

    def set(self, *args: Any, **kwargs: Any) -> None:
        with suppress(RedisError):
            super().set(*args, **kwargs)

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with suppress(RedisError):
            return super().add(*args, **kwargs)
        return True

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        with suppress(RedisError):
            return super().delete(*args, **kwargs)
        return False

    def touch(self, *args: Any, **kwargs: Any) -> bool:
        with suppress(RedisError):
            return super().touch(*args, **kwargs)
        return False
