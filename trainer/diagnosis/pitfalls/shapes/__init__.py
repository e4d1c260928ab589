"""Shapes of code, and edits of them, that the pitfalls of several topics share."""
