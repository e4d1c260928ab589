"""Finds the smallest input on which the code still fails."""
