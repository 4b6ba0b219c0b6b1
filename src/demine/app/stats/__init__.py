"""Records, the history, and what each pattern has cost."""
