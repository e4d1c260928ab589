"""Holds what Solve and Fix the bug share: a statement, an editor that saves, and results."""
