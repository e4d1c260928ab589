"""Holds the See it run screen."""
