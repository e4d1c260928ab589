"""Holds the Settings tab."""
