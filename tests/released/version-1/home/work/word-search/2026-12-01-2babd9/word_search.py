# No idea how to mark a cell.
