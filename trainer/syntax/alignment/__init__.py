"""Aligns the learner's code with a right program, and makes edits from where the two differ."""
