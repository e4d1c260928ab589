"""This package judges C++. `runtime/` holds the harness that solutions are linked with."""
