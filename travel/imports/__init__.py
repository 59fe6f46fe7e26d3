"""Moving in: an agency's list of clients, and its chats with them in messengers."""
