"""Reads problems, references and teaching material."""
