"""Holds the screens that bring in past practice: importing and ticking."""
