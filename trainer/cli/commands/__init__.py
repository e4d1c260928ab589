"""One module a command; a name that Python reserves takes a trailing underscore."""
