"""Holds the screen of a link-only problem."""
