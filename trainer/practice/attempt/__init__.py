"""An attempt, from opening it to its grade and its review."""
