"""Export and import: the whole log as JSON Lines, and past practice from a spreadsheet."""
