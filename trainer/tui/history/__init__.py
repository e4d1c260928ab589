"""Holds the screen that shows the learner's earlier code."""
