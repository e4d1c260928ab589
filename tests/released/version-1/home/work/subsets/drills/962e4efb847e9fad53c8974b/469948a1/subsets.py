# Half of a drill.
