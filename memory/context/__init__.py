"""Working memory: one prompt within a budget, the running summary, and offloading."""
