"""Holds the Help screen."""
