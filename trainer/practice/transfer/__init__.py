"""Exports, imports and restores the log, and imports past practice from a spreadsheet."""
