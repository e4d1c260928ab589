"""Reads and rewrites Java, C++, JavaScript and TypeScript, through tree-sitter."""
