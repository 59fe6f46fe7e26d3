"""The smallest project that hosts `memory`: a theatre's box office, with nothing of travel."""

import json
import re
from datetime import datetime

from memory import Memory, llm
from memory.extraction import Extraction, Proposal
from memory.vocabulary import MINIMAL, Choice, Flag, Key, Prose, Text

DIETS = ["vegan", "vegetarian", "halal", "none"]
VOCABULARY = [
    *MINIMAL,
    Key("home_city", "Home city", Text()),
    Key("diet", "Diet", Choice({each: each for each in DIETS}, {"vegan": "vegan,веган"})),
    Key("seat", "Seat", Choice({"aisle": "aisle", "window": "window"})),
    Key("subtitles", "Subtitles", Flag("wanted", "not needed", "subtitles")),
    Key("loyalty", "Club", Text(), many=True),
    Key("liked_play", "Liked play", Text(), many=True, opposite="avoid_play", by_reference=True),
    Key("avoid_play", "Play to avoid", Text(), many=True, opposite="liked_play"),
    Key("last_problem", "Last problem", Prose(), rolling=True),
]
RULES = {
    r"I (?:live in|moved to) (\w+)": "home_city",
    r"(?:I am|My wife is) (vegan|vegetarian)(?: too)?": "diet",
    r"I prefer the (aisle|window)": "seat",
    r"I (?:once )?visited ([\w ]+)": "",
}


def extract(conversation, batch):
    """The project's extractor, for when there is no model."""
    found = [
        Proposal(
            type="fact" if key else "episode",
            content=match[0],
            quote=match[0],
            importance=5,
            key=key,
            value=match[1],
            subject="wife" if "wife" in match[0] else "self",
        )
        for message in batch
        for rule, key in RULES.items()
        for match in re.finditer(rule, message.text)
    ]
    return Extraction(summary="", extracted_memories=found)


class Visitor:
    """A user of that project, for tests that read as conversations."""

    def __init__(self, user):
        self.user, self.memory, self.conversation = user, Memory(user), None

    def say(self, text):
        """One turn of an agent that has only the memory tools."""
        memory, steps, cards, answer = self.memory, [], [], "Noted."
        self.conversation = self.conversation or memory.start()
        self.conversation.refresh_from_db()
        message = memory.say(self.conversation, text)
        prompt = memory.prompt(message, model="claude-sonnet-5-6", persona="You sell seats.")
        while llm.available():
            request = prompt.request(steps) | {"model": "claude-sonnet-5-6", "max_tokens": 1000}
            response = llm.stream(request, on_event=lambda text: None, client_id=self.user.pk)
            uses = [block for block in response.content if block.type == "tool_use"]
            if not uses:
                answer = llm.text_of(response)
                break
            steps += [
                {"role": "assistant", "content": [block.to_dict() for block in response.content]},
                {
                    "role": "user",
                    "content": [memory.use_tool(message, u, cards=cards) for u in uses],
                },
            ]
        return memory.reply(message, answer, prompt=prompt, cards=cards)

    def end(self):
        ended, self.conversation = self.conversation, None
        self.memory.end(ended)
        ended.refresh_from_db()
        return ended

    def tell(self, *texts):
        """A whole conversation."""
        for text in texts:
            self.say(text)
        return self.end()

    def told(self, at, *texts):
        """A conversation of an earlier day."""
        messages = [{"role": "user", "text": text} for text in texts]
        return self.memory.add(messages, at=datetime.fromisoformat(at))

    def set(self, key, value, subject="self"):
        return self.memory.remember(key, value, subject=subject)

    def forget(self, key):
        self.memory.forget(self.memory.facts().get(key=key, subject="self"))

    def search(self, query):
        return [hit.text for hit in self.memory.search(query)]

    @property
    def facts(self):
        return {f"{f.subject}.{f.key}".removeprefix("self."): f.value for f in self.memory.facts()}

    @property
    def notes(self):
        return sorted(self.memory.facts().filter(key="note").values_list("value", flat=True))

    @property
    def episodes(self):
        return [episode.text for episode in self.memory.episodes()]

    @property
    def export(self):
        return json.dumps(self.memory.export(), ensure_ascii=False)
