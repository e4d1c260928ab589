"""This package judges Rust. `runtime/` holds the harness that solutions are linked with."""
