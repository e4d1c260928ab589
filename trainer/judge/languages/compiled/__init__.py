"""This package holds what the languages other than Python share. Start at `language`."""
