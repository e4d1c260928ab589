"""Holds the See it grow screen."""
