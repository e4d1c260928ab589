"""Holds the rules that recognise and repair each pitfall. See docs/diagnosis.md."""
