from memory.models.episodes import Episode
from memory.models.facts import Fact, Statement, Tombstone
from memory.models.profiles import Profile
from memory.models.transcripts import Conversation, Message

__all__ = [
    "Conversation",
    "Episode",
    "Fact",
    "Message",
    "Profile",
    "Statement",
    "Tombstone",
]
