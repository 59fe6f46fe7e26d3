from travel.staff.admin import accounts, clients, desk

__all__ = ["accounts", "clients", "desk"]
