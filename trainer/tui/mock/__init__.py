"""Holds the screens of a mock interview: its problems, its questions and its debrief."""
