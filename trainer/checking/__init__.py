"""Proves the content: what `trainer check` runs."""
