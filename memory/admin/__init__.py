from memory.admin import clients, documents, graph, procedures, transcripts, usage

__all__ = ["clients", "documents", "graph", "procedures", "transcripts", "usage"]
