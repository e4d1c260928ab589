"""Deals with the terminal: its keys, its clipboard, and its closing."""
