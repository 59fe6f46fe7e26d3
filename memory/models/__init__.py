from memory.models.episodes import Episode
from memory.models.facts import Fact, Statement, Tombstone
from memory.models.graph import Entity, Relation
from memory.models.knowledge import Chunk, Document
from memory.models.procedures import ProcedureFile
from memory.models.profiles import Profile
from memory.models.prompts import Explanation, ModelCall, Offload
from memory.models.recall import Entry
from memory.models.transcripts import Conversation, Message

__all__ = [
    "Chunk",
    "Conversation",
    "Document",
    "Entity",
    "Entry",
    "Episode",
    "Explanation",
    "Fact",
    "Message",
    "ModelCall",
    "Offload",
    "ProcedureFile",
    "Profile",
    "Relation",
    "Statement",
    "Tombstone",
]
