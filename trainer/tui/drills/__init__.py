"""Holds the screens of the drills."""
