"""Reads past practice from sheets and lists, as people keep them."""
