from memory.admin import clients, documents, graph, procedures, transcripts, usage
from memory.admin.accounts import client_link
from memory.admin.client_list import spreadsheet
from memory.admin.clients import ClientAdmin, Event
from memory.admin.readonly import ReadOnlyAdmin
from memory.admin.usage import Chart, UsageAdmin

__all__ = [
    "Chart", "ClientAdmin", "Event", "ReadOnlyAdmin", "UsageAdmin", "client_link",
    "clients", "documents", "graph", "procedures", "spreadsheet", "transcripts", "usage",
]  # fmt: skip
