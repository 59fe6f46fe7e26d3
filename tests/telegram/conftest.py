import pytest
from django.test import Client

from tests.staff.conftest import agent, desk, shop, staff_as  # noqa: F401
from tests.suppliers.fixtures import duffel  # noqa: F401
from tests.telegram.fake import TOKEN, FakeTelegram
from travel.telegram import bot, linking


@pytest.fixture
def telegram(transactional_db, settings):
    with FakeTelegram() as fake:
        settings.TELEGRAM_TOKEN, settings.TELEGRAM_URL = TOKEN, fake.url
        yield fake
    assert fake.malformed == []


class Phone:
    """Someone's Telegram, whose updates come by the webhook."""

    def __init__(self, telegram, chat):
        self.telegram, self.chat, self.read = telegram, chat, 0

    def deliver(self, update):
        secret = {"X-Telegram-Bot-Api-Secret-Token": bot.webhook_secret()}
        hook = Client(enforce_csrf_checks=True)
        response = hook.post("/telegram/webhook/", update, "application/json", headers=secret)
        assert response.status_code == 200
        return self.news

    def say(self, text, **more):
        return self.deliver(self.telegram.message(self.chat, text, **more))

    def press(self, label):
        data = self.telegram.button(label)["callback_data"]
        return self.deliver(self.telegram.press(self.chat, data))

    def link(self, user):
        self.say(f"/start {linking.offer(user).partition('=')[2]}")
        return self

    @property
    def news(self):
        """What the bot has sent since the last look."""
        texts = self.telegram.texts(self.chat)
        unread, self.read = texts[self.read :], len(texts)
        return "\n".join(unread)


@pytest.fixture
def stranger(telegram):
    return Phone(telegram, 2**40 + 2)


@pytest.fixture
def phone(telegram, me):
    return Phone(telegram, 2**40 + 1).link(me.user)
