"""Says how slow code grows against the target, which line does the work, and why."""
