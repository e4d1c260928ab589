"""This package runs JavaScript and TypeScript on Node."""
