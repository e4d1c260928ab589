"""Turns text, Markdown and code into Rich renderables, in the theme's colours."""
