"""Working on a problem: the statement, the code and the result."""
