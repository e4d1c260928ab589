"""Chooses, writes and grades the two-minute drills."""
