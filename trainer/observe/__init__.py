"""Watches a solution run: its calls step by step, and how its work grows."""
