"""Reads a folder or a git clone of solutions as past practice."""

from trainer.practice.transfer.folder.reader import read_folder

__all__ = ["read_folder"]
