"""Basic mode: a small planner that answers without a model, with the same tools and memory."""
