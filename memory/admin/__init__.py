from memory.admin import documents, graph

__all__ = ["documents", "graph"]
