"""The parts of an update that the bot reads."""

from typing import Any

from pydantic import BaseModel, Field

from memory.language import storable


class Person(BaseModel):
    first_name: str = ""
    username: str = ""
    language_code: str = ""

    @property
    def name(self) -> str:
        return storable(f"{self.first_name} @{self.username}".removesuffix(" @"))


class Chat(BaseModel):
    id: int = Field(gt=-(2**63), lt=2**63)
    type: str


class Said(BaseModel):
    chat: Chat
    sender: Person = Field(Person(), alias="from")
    text: str = ""
    caption: str = ""

    @property
    def command(self) -> tuple[str, str]:
        """The first word and the rest, as of "/start CODE"."""
        word, _space, rest = storable(self.text).strip().partition(" ")
        return word, rest.strip()


class Press(BaseModel):
    id: str
    sender: Person = Field(Person(), alias="from")
    message: Said
    data: str = ""


class Membership(BaseModel):
    chat: Chat
    new_chat_member: dict[str, Any]


class Update(BaseModel):
    update_id: int = Field(ge=0, lt=2**63)
    message: Said | None = None
    callback_query: Press | None = None
    my_chat_member: Membership | None = None
