"""Makes the edits of Java, C++, JavaScript and TypeScript, which tree-sitter reads."""
