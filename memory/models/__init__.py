from memory.models.episodes import Episode, EpisodeVersion
from memory.models.facts import Doubt, Fact, Statement, Tombstone
from memory.models.graph import Entity, Relation
from memory.models.knowledge import Chunk, Document, DocumentFile, Sample
from memory.models.procedures import ProcedureFile
from memory.models.profiles import Profile
from memory.models.prompts import Explanation, ModelCall, Offload
from memory.models.recall import Entry, SearchPhrases
from memory.models.transcripts import Conversation, Message

__all__ = [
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
    "Profile",
    "Relation",
    "Sample",
    "SearchPhrases",
    "Statement",
    "Tombstone",
]
