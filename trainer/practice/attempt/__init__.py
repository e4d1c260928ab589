"""Takes an attempt from its opening to its grade and its review."""
