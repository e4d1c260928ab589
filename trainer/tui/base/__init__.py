"""Holds what every screen is built on: the app, a screen's frame, and the ways between screens."""
