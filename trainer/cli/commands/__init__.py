"""Holds one module for each command; a name that Python reserves takes a trailing underscore."""
