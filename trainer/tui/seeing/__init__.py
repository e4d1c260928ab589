"""See it run and see it grow."""
