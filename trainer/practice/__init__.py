"""Holds the use cases and their rules. Nothing else writes to the store."""
