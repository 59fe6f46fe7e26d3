"""The same agent in Telegram. `updates` takes what comes in, and `outgoing` sends the rest."""
