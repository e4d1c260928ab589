"""Holds the Solve screen, on which a problem is attempted."""
