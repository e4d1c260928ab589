"""Holds the Today tab."""
