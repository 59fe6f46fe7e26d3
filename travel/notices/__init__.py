"""Telling someone who is not looking at the page: a client, or a member of staff."""
