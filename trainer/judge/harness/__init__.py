"""The child process. It imports nothing else from the trainer, so that it starts fast."""
