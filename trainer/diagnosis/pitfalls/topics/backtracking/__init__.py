"""Holds the rules for the pitfalls of backtracking, in about a module for each."""
