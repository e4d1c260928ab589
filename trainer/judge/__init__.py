"""This package runs a solution on a problem's cases and gives a verdict. Start at `judging`."""
