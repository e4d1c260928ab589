"""Starts a mock interview, asks its questions, and finishes it with a debrief."""
