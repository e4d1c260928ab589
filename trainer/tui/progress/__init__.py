"""Weak spots and the record of practice, in pictures."""
