"""This package has a folder for each language's adapter, and `compiled` for what they share."""
