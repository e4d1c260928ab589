"""Generic edits, which know nothing of any problem or pitfall."""
