"""Textual screens and widgets, by feature."""
