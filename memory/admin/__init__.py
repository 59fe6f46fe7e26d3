from memory.admin import clients, documents, graph, procedures, transcripts, usage
from memory.admin.clients import ClientAdmin, Event
from memory.admin.readonly import ReadOnlyAdmin
from memory.admin.usage import Chart, UsageAdmin

__all__ = [
    "Chart", "ClientAdmin", "Event", "ReadOnlyAdmin", "UsageAdmin", "clients", "documents", "graph",
    "procedures", "transcripts", "usage",
]  # fmt: skip
