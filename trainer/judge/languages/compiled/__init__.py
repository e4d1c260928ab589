"""This package holds what Java, C++, Rust and Kotlin share. Start at `language`."""
