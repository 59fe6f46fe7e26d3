"""What a client may demand: forgetting, erasure, consent and a copy of their data."""
