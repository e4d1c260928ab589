"""Searches for an edit of the learner's code that passes the whole bank."""
