"""A client at the API, for tests that read as conversations."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from tests.standin import data


class Talker:
    def __init__(self, user, http):
        self.user, self.http, self.conversation = user, http, None

    def request(self, method, path, body=None, expect=None):
        send = getattr(self.http, method)
        response = send(f"/api/v1{path}", *([body, "application/json"] if body is not None else []))
        assert response.status_code in ([expect] if expect else range(200, 300)), response.content
        return response.json() if response.content else None

    def say(self, text, **extra):
        self.conversation = self.conversation or self.request("post", "/conversations")["id"]
        path = f"/conversations/{self.conversation}/messages"
        return self.request("post", path, {"text": text, **extra})

    def end(self):
        ended, self.conversation = self.conversation, None
        self.request("post", f"/conversations/{ended}/end")
        return self.request("get", f"/conversations/{ended}")

    def tell(self, *texts):
        """A whole conversation."""
        for text in texts:
            self.say(text)
        return self.end()

    def told(self, at, *texts):
        """A conversation of an earlier day."""
        messages = [{"role": "user", "text": text} for text in texts]
        return self.request(
            "post", "/conversations/import", {"started_at": at, "messages": messages}
        )

    def set(self, key, value, subject="self"):
        return self.request(
            "post", "/memory/facts", {"key": key, "value": value, "subject": subject}
        )

    def forget(self, key):
        [fact] = [
            fact
            for fact in self.memory["facts"]
            if fact["key"] == key and fact["subject"] == "self"
        ]
        self.request("delete", f"/memory/facts/{fact['id']}")

    def search(self, query):
        found = self.http.get("/api/v1/memory/search", {"q": query}).json()["results"]
        return [hit["text"] for hit in found]

    def change_trip(self, expect=None, **fields):
        self.conversation = self.conversation or self.request("post", "/conversations")["id"]
        return self.request("patch", f"/conversations/{self.conversation}/trip", fields, expect)

    @property
    def trip(self):
        return self.request("get", f"/conversations/{self.conversation}")["trip"]

    @property
    def memory(self):
        return self.request("get", "/memory")

    @property
    def facts(self):
        return {
            f"{fact['subject']}.{fact['key']}".removeprefix("self."): fact["value"]
            for fact in self.memory["facts"]
        }

    @property
    def episodes(self):
        return [episode["text"] for episode in self.memory["episodes"]]


def cards(reply, kind):
    return [card for card in reply["cards"] if card["type"] == kind]


def fact(key, value, quote, **extra):
    proposal = {"type": "fact", "content": quote, "importance": 7, "quote": quote}
    return proposal | {"key": key, "value": value, **extra}


def episode(content, quote, **extra):
    return {"type": "episode", "content": content, "importance": 7, "quote": quote, **extra}


def extraction(*memories, summary="A talk."):
    return data({"summary": summary, "extracted_memories": memories})


def eventually(holds, seconds=30):
    """Wait for another thread. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.02)


def at_once(times, act):
    """What each of that many racing threads got. A failure in any of them is raised here."""
    start = Barrier(times)

    def run(_number):
        start.wait()
        try:
            return act()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(run, range(times)))
