"""Pure functions: the grade, the next review, the day's plan, the weak spots."""
