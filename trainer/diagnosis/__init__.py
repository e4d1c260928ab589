"""Goes from a failed verdict and its source to the pitfall, the line and the repair."""
