from memory.models.episodes import Episode, EpisodeVersion
from memory.models.facts import Doubt, Fact, Statement, Tombstone
from memory.models.graph import Entity, Relation
from memory.models.knowledge import Chunk, Document, DocumentFile, Sample
from memory.models.procedures import ProcedureFile, ProcedureVersion, Situation
from memory.models.profiles import Profile, name_of
from memory.models.prompts import Explanation, ModelCall, Offload
from memory.models.recall import Entry, SearchPhrases
from memory.models.staff import Change, StaffNote
from memory.models.transcripts import Conversation, Message

__all__ = [
    "Change",
    "Chunk",
    "Conversation",
    "Document",
    "DocumentFile",
    "Doubt",
    "Entity",
    "Entry",
    "Episode",
    "EpisodeVersion",
    "Explanation",
    "Fact",
    "Message",
    "ModelCall",
    "Offload",
    "ProcedureFile",
    "ProcedureVersion",
    "Profile",
    "Relation",
    "Sample",
    "SearchPhrases",
    "Situation",
    "StaffNote",
    "Statement",
    "Tombstone",
    "name_of",
]
