"""Holds the screen of a lesson."""
