"""Reads a learner's Python as a syntax tree, and rewrites its text."""
