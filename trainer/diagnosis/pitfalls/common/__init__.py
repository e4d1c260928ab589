"""Holds the recognisers and edits that the rules of several topics share."""
