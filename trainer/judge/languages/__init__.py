"""One adapter a language."""
