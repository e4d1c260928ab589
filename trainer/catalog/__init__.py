"""This package reads problems, their references and the teaching material from disk."""
