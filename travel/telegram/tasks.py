import logging
from typing import Any

from celery import shared_task
from celery.signals import worker_ready

from travel.telegram import bot, connecting, updates

logger = logging.getLogger(__name__)


@shared_task
def upkeep() -> None:
    if bot.is_on():
        updates.forget_old()
        try:
            connecting.connect()
        except bot.BotError as error:
            logger.warning("The bot is not connected. %s", error)


@worker_ready.connect
def _at_once(**kwargs: Any) -> None:
    if bot.is_on():
        upkeep.delay()
