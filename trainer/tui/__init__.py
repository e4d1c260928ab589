"""Holds the Textual screens and widgets, by feature. They call the use cases and draw."""
