from memory.tasks import conversations

__all__ = ["conversations"]
