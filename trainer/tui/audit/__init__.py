"""Holds the screen of the audit."""
