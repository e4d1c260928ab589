"""Holds the screen of a quick recall, and "I know this"."""
