"""Holds the command line, which calls the use cases and prints their results."""
