"""This package judges Python, which runs in a fork of `judge.harness` with no build step."""
