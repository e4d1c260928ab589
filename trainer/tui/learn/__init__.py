"""The Learn screen: the teaching material."""
