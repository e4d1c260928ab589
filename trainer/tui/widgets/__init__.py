"""Holds the widgets and dialogs that several features share."""
