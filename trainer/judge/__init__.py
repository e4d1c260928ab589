"""Builds banks, runs a submission and compares answers."""
