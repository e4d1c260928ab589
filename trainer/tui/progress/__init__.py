"""Holds the Progress tab and its charts."""
