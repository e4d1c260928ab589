"""Starts a mock interview, and finishes it with a debrief."""
