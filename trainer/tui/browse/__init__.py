"""The Browse screen: every problem, with a search and filters."""
