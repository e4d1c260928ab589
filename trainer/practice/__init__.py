"""The use cases, and the only writer of the store."""
