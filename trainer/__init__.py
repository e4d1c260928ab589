"""Trains a learner for coding interviews, in the terminal."""
