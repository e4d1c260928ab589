"""Works out the grade, the next review, the day's plan and the weak spots, with no I/O."""
