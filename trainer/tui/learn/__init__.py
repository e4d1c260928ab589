"""Holds the Learn tab."""
