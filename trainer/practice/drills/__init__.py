"""Two-minute drills: which comes next, what it asks, and its grade."""
