"""This package judges Java and Kotlin. `runtime/` holds the harness that they share."""
