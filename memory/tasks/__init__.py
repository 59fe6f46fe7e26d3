from memory.tasks import conversations, knowledge, procedures

__all__ = ["conversations", "knowledge", "procedures"]
