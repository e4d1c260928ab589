"""Keeps the log of all that happened, and derives attempts and summaries from it."""
