"""How updates reach us: on loopback the worker polls, and a public site takes a webhook."""

import logging
import threading
import time
from functools import cache

from django.conf import settings
from django.db import connection
from django.urls import reverse

from memory import due
from travel.telegram import bot, updates

logger = logging.getLogger(__name__)

LONG_POLL, SHORTEST_POLL, PAUSE = 25, 0.3, 3  # Seconds.


def webhook_address() -> str:
    return settings.WAYMARK_URL + reverse("telegram:webhook")


def connect() -> None:
    """It does its work once in each process, or again until that has succeeded."""
    if bot.is_on() and settings.WAYMARK_LOCAL:
        _start_polling()
    elif bot.is_on():
        _set_webhook(webhook_address(), bot.webhook_secret())


@cache
def _set_webhook(address: str, secret: str) -> None:
    # One connection, so that a client's messages arrive in their order.
    bot.call(
        "setWebhook",
        url=address,
        secret_token=secret,
        allowed_updates=bot.UPDATES,
        max_connections=1,
    )


@cache
def _start_polling() -> None:
    bot.call("deleteWebhook")  # Telegram does one or the other.
    threading.Thread(target=_keep_polling, name="telegram", daemon=True).start()


def _keep_polling() -> None:
    offset = 0
    while True:
        try:
            offset = _poll(offset)
            if not offset:
                time.sleep(SHORTEST_POLL)
        except Exception as error:
            logger.warning(
                "Telegram was not polled: %s",
                error if isinstance(error, bot.BotError) else type(error).__name__,
            )
            time.sleep(getattr(error, "retry_after", 0) or PAUSE)
        finally:
            connection.close()


def _poll(offset: int) -> int:
    """Deals with one batch, and gives the next offset. Asking with that is what confirms these.

    An empty batch gives 0: after a quiet week the ids start anywhere, even below the last offset.
    """
    asked = {"offset": offset, "timeout": LONG_POLL, "allowed_updates": bot.UPDATES}
    batch = bot.call("getUpdates", patience=LONG_POLL + bot.TIMEOUT, **asked)
    for update in batch:
        try:
            updates.receive(update)
        except due.DATABASE_AWAY:
            raise
        except Exception:  # Or it would hold up every later one.
            logger.exception("A Telegram update failed.")
    return batch[-1]["update_id"] + 1 if batch else 0
