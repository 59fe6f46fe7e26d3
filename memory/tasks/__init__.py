from memory.tasks import conversations, knowledge

__all__ = ["conversations", "knowledge"]
