"""Holds the screens of a mock interview and its debrief."""
