"""Keeps the code of an open attempt: its drafts, its working files and their editor aids."""
