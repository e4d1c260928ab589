# Sort first, then skip repeats.
