"""Guesses the base case that a recursion lacks."""
