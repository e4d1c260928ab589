"""Draws the data of a traced run, by how the code uses it and what it holds."""
