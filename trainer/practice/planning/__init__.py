"""Today's plan, the list of problems, and progress."""
