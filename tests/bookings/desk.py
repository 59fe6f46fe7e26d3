"""A client at the agent's desk: tools are called as the loop calls them."""

from datetime import date

from django.utils import timezone

from memory.models import Conversation, Fact, Message, Statement
from travel.agent.tools import TOOLS
from travel.agent.tools.base import Caller

NEXT_YEAR = timezone.now().year + 1
MAY_1, MAY_8, MAY_10, MAY_17 = (date(NEXT_YEAR, 5, day) for day in (1, 8, 10, 17))
BUDGET = {"min": 1000, "max": 1500, "currency": "EUR", "per": "trip"}


class Desk:
    def __init__(self, client):
        self.client = client
        self.conversation = Conversation.objects.create(client=client)
        self.message = Message.objects.create(
            conversation=self.conversation, client=client, role="user", text="Hello"
        )

    def knows(self, subject="self", **values):
        """Give the client standing facts, and return their ids by key."""
        ids = {}
        for key, value in values.items():
            now = timezone.now()
            slot = {"client": self.client, "subject": subject, "key": key, "value": value}
            slot["item"] = str(value)[:32]
            source = Statement.objects.create(**slot, said_at=now, kind="client")
            ids[key] = Fact.objects.create(
                **slot, importance=5, valid_from=now, confirmed_at=now, source=source
            ).pk
        return ids

    def call(self, name, /, **arguments):
        tool = next(tool for tool in TOOLS if tool.name == name)
        caller = Caller(self.client, self.conversation, self.message, timezone.now())
        result = tool.run(caller, tool.arguments(**arguments))
        self.conversation.state |= result.trip
        self.conversation.save(update_fields=["state"])
        return result

    def hotels(self, city="Barcelona", check_in=MAY_1, check_out=MAY_8, **arguments):
        arguments |= {"city": city, "check_in": check_in, "check_out": check_out}
        return self.call("search_hotels", **arguments)

    def flights(self, destination="Barcelona", depart_on=MAY_1, return_on=MAY_8, **arguments):
        arguments |= {"destination": destination, "depart_on": depart_on, "return_on": return_on}
        return self.call("search_flights", **arguments)


def names(result):
    return [card["name"] for card in result.cards]
