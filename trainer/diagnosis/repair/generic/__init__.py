"""Makes the generic edits, which know nothing of any problem or pitfall."""
