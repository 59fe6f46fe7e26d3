"""Working memory: what each kind of memory offers to a prompt, fitted to a token budget."""
