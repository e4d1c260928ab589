"""Runs a learner's code for a diagnosis: on many small cases, and within a budget of work."""
