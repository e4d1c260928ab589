"""Judges the solutions that the learner imported."""
