"""Gives today's plan, the list of problems, and the figures of progress."""
