"""This package is the child process. To start fast, it imports nothing else of the trainer."""
