"""A terminal trainer for coding interviews."""
