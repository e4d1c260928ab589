"""Holds the Review screen."""
