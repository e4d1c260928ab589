"""The pitfalls of backtracking, a module each."""
