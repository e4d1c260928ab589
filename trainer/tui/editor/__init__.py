"""Holds the code editor, and the hand-over to the learner's own."""
