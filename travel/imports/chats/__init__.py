"""A messenger's export: `exports` reads it, and `applying` stores it as conversations."""
