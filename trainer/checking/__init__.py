"""This package checks the content for `trainer check`, and the languages for `trainer doctor`."""
