"""The log of all that happened, and what is derived from it."""
