"""Long-term memory for an agent, as a reusable Django app. docs/memory.md is the tour."""
