"""Holds the rules of each topic's pitfalls, in a module or a package for each topic."""
