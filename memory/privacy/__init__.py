"""Secrets, consent, forgetting and export."""
