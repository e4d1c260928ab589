"""Holds the Browse tab."""
