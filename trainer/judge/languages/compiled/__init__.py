"""What Java, C++, Rust and Kotlin share: finding a compiler, building, running and reporting."""
