"""A client list: `table` reads it, `rows` makes sense of it, and `applying` stores it."""
